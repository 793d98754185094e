#pragma once

#include "app/game_controller.h"

namespace tictactoe {

// Turns what happens into one stream of messages, and remembers the last.
class Narrator : public QObject {
    Q_OBJECT

public:
    explicit Narrator(const GameController& controller);

    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

    // Moves are then spoken in two words. The message line stays as it is.
    void setBrief(bool brief) { brief_ = brief; }
    // What else there is to say of a node that is stepped to, and of a computer's move.
    std::function<QString(NodeId)> remarkOnNode;
    std::function<QString()> remarkOnReply;

    void say(const QString& message) { say(message, message); }
    // Speaks without replacing the last message.
    void mention(const QString& remark) { emit spoke(remark); }
    // Speaks the remark, and adds it to the last message.
    void add(const QString& remark);
    void repeat() { mention(lastMessage_); }
    // For whoever is about to make something happen, and has more or better words for it.
    void beforeNext(const QString& words);
    // An empty message keeps it quiet.
    void insteadOfNext(const QString& message) { substitute_ = message; }

signals:
    void spoke(const QString& text);
    void messageChanged(const QString& message);

private:
    void say(QString message, QString brief);
    void tellMove(Cell cell, Mark mark, bool byComputer);
    void tellStep(const std::vector<NodeId>& nodes, Step how);

    const GameController& controller_;
    QString lastMessage_;
    QString preface_;
    std::optional<QString> substitute_;
    bool brief_ = false;
};

} // namespace tictactoe
