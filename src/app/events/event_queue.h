#pragma once

#include "app/events/event.h"

#include <QObject>

#include <deque>
#include <functional>
#include <vector>

namespace tictactoe {

// Runs one step at a time: an action, a computer's answer, a tick of the clock. A step's events go
// out once it is over, and whatever a listener then asks for waits for a step of its own.
class EventQueue : public QObject {
    Q_OBJECT

public:
    // At once, unless a step is under way.
    void run(std::function<void()> step);
    [[nodiscard]] bool isWorking() const { return working_; }

    // Outside a step's work, an event is a step of its own.
    void add(Event event);
    void say(const QString& words) { add({.words = words}); }
    void remark(const QString& words) { add({.words = words, .voice = Event::Voice::Addition}); }
    void mention(const QString& words) { add({.words = words, .voice = Event::Voice::Aside}); }

signals:
    // The step's own work is done. What follows from it may still add events.
    void ending(const std::vector<tictactoe::Event>& soFar);
    void ended(const std::vector<tictactoe::Event>& events);

private:
    std::deque<std::function<void()>> steps_;
    std::vector<Event> events_;
    bool working_ = false;
};

} // namespace tictactoe
