#pragma once

#include "app/events/event.h"

#include <QObject>

#include <vector>

namespace tictactoe {

// One stream of messages, for the message line and the screen reader alike. It remembers the last.
class Narrator : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

    // Moves are then spoken in two words. The message line stays as it is.
    void setBrief(bool brief) { brief_ = brief; }

    void tell(const std::vector<Event>& events);
    void say(const QString& message) { say(message, message); }
    // Speaks without replacing the last message.
    void mention(const QString& remark) { emit spoke(remark); }
    // Speaks the remark, and adds it to the last message.
    void add(const QString& remark);
    // Takes words that are no longer true out of the last message.
    void withdraw(const QString& words);
    void repeat() { mention(lastMessage_); }

signals:
    void spoke(const QString& text);
    void messageChanged(const QString& message);

private:
    void say(const QString& message, const QString& brief);

    QString lastMessage_;
    bool brief_ = false;
};

} // namespace tictactoe
