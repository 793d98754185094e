#pragma once

#include "app/game_controller.h"

namespace tictactoe {

// Turns what happens into one stream of messages, and remembers the last.
class Narrator : public QObject {
    Q_OBJECT

public:
    explicit Narrator(const GameController& controller);

    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

    void say(const QString& message);
    // Speaks without replacing the last message.
    void mention(const QString& remark) { emit spoke(remark); }
    void repeat() { mention(lastMessage_); }

signals:
    void spoke(const QString& text);
    void messageChanged(const QString& message);

private:
    QString lastMessage_;
};

} // namespace tictactoe
