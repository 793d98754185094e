#include "app/storage/write_queue.h"

#include <utility>

namespace tictactoe {

WriteQueue::WriteQueue() : thread_([this] { serve(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    tasksChanged_.notify_all();
    thread_.join();
}

void WriteQueue::run(Task work) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(work));
    tasksChanged_.notify_all();
}

// The call carries nothing: all that passes between the threads does so under the mutex.
void WriteQueue::post(Task task) {
    const std::lock_guard lock(mutex_);
    answers_.push_back(std::move(task));
    if (!stopping_) {
        QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection);
    }
}

void WriteQueue::drain() {
    // An answer can ask for more work.
    for (bool answered = true; answered; answered = deliver()) {
        std::unique_lock lock(mutex_);
        tasksChanged_.wait(lock, [this] { return tasks_.empty(); });
    }
}

// One at a time, so that the order holds when an answer runs an event loop of its own.
bool WriteQueue::deliver() {
    const QPointer alive(this);
    bool any = false;
    while (alive) {
        std::unique_lock lock(mutex_);
        if (answers_.empty()) {
            break;
        }
        const Task answer = std::move(answers_.front());
        answers_.pop_front();
        lock.unlock();
        answer();
        any = true;
    }
    return any;
}

void WriteQueue::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        tasksChanged_.wait(lock, [this] { return stopping_ || !tasks_.empty(); });
        if (tasks_.empty()) {
            return;
        }
        Task task = std::exchange(tasks_.front(), {});
        lock.unlock();
        // It may own a large game, and nobody should wait while that is freed.
        std::exchange(task, {})();
        lock.lock();
        tasks_.pop_front();
        tasksChanged_.notify_all();
    }
}

} // namespace tictactoe
