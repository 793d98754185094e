#include "app/events/event_queue.h"

#include <utility>

namespace tictactoe {

void EventQueue::run(std::function<void()> step) {
    steps_.push_back(std::move(step));
    if (steps_.size() > 1) {
        return;
    }
    // A step stays in the queue until its events are out, which makes later ones wait.
    for (; !steps_.empty(); steps_.pop_front()) {
        working_ = true;
        steps_.front()();
        emit ending(std::vector(events_));
        working_ = false;
        emit ended(std::exchange(events_, {}));
    }
}

void EventQueue::add(Event event) {
    if (working_) {
        events_.push_back(std::move(event));
    } else {
        run([this, late = std::move(event)] { events_.push_back(late); });
    }
}

} // namespace tictactoe
