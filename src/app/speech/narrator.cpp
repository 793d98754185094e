#include "app/speech/narrator.h"

#include "app/speech/names.h"

namespace tictactoe {

void Narrator::tell(const std::vector<Event>& events) {
    QStringList message;
    QStringList brief;
    for (const Event& event : events) {
        if (event.voice == Event::Voice::Message) {
            message << event.words;
            brief << event.briefWords.value_or(event.words);
            continue;
        }
        say(paragraph(std::exchange(message, {})), paragraph(std::exchange(brief, {})));
        if (event.voice == Event::Voice::Addition) {
            add(event.words);
        } else if (const QString words =
                       brief_ ? event.briefWords.value_or(event.words) : event.words;
                   !words.isEmpty()) {
            mention(words);
        }
    }
    say(paragraph(message), paragraph(brief));
}

void Narrator::add(const QString& remark) {
    if (!remark.isEmpty()) {
        lastMessage_ = paragraph({lastMessage_, remark});
        emit messageChanged(lastMessage_);
        emit spoke(remark);
    }
}

void Narrator::withdraw(const QString& words) {
    if (!words.isEmpty() && lastMessage_.contains(words)) {
        lastMessage_ = lastMessage_.remove(words).simplified();
        emit messageChanged(lastMessage_);
    }
}

void Narrator::say(const QString& message, const QString& brief) {
    if (!message.isEmpty()) {
        lastMessage_ = message;
        emit messageChanged(message);
        emit spoke(brief_ ? brief : message);
    }
}

} // namespace tictactoe
