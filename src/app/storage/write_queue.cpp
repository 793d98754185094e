#include "app/storage/write_queue.h"

#include <algorithm>
#include <utility>

namespace tictactoe {

WriteQueue::WriteQueue() : thread_([this] { serve(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        queueSave();
    }
    thread_.join();
}

void WriteQueue::setPatience(std::chrono::milliseconds patience) {
    const std::lock_guard lock(mutex_);
    patience_ = patience;
}

void WriteQueue::save(Save work) {
    const std::lock_guard lock(mutex_);
    save_.swap(work);
    queueSave();
}

void WriteQueue::run(Task work) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(work));
    workAdded_.notify_one();
}

void WriteQueue::post(Task task) {
    const std::lock_guard lock(mutex_);
    addAnswer(std::move(task));
}

bool WriteQueue::isStopping() const {
    const std::lock_guard lock(mutex_);
    return stopping_;
}

bool WriteQueue::isSaved() const {
    const std::lock_guard lock(mutex_);
    return !save_;
}

SaveFailure WriteQueue::failure() const {
    const std::lock_guard lock(mutex_);
    return failure_;
}

void WriteQueue::flush(std::function<void(bool)> done) {
    const std::lock_guard lock(mutex_);
    flushes_.push_back(std::move(done));
    queueSave();
}

bool WriteQueue::drain() {
    std::unique_lock lock(mutex_);
    queueSave();
    // An answer can ask for more work.
    for (bool answered = true; answered;) {
        settled_.wait(lock, [this] { return isSettled() && flushes_.empty(); });
        lock.unlock();
        answered = deliver();
        lock.lock();
    }
    return !save_;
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
        if (!tasks_.empty()) {
            Task task = std::exchange(tasks_.front(), {});
            lock.unlock();
            // It may own a large game, and nobody should wait while that is freed.
            std::exchange(task, {})();
            lock.lock();
            tasks_.pop_front();
            continue;
        }
        if (isSettled()) {
            for (auto& done : std::exchange(flushes_, {})) {
                addAnswer([done = std::move(done), saved = !save_] { done(saved); });
            }
            settled_.notify_all();
            if (stopping_) {
                return;
            }
        }
        if (!retryAt_) {
            workAdded_.wait(lock);
        } else if (workAdded_.wait_until(lock, Clock::time_point(*retryAt_)) ==
                   std::cv_status::timeout) {
            queueSave();
        }
    }
}

void WriteQueue::attemptSave() {
    std::unique_lock lock(mutex_);
    isSaveQueued_ = false;
    const Save work = save_;
    lock.unlock();
    const SaveFailure failure = work();
    const auto now = Clock::now();
    const std::lock_guard relock(mutex_);
    const auto lasted = now - failingSince_.value_or(now);
    failingSince_ = failure ? std::optional(now - lasted) : std::nullopt;
    awaitsLock_ = failure && failure->kind == StorageTrouble::Kind::Locked && lasted < patience_;
    if (!awaitsLock_ && std::exchange(failure_, failure) != failure) {
        addAnswer([this] { emit failureChanged(); });
    }
    retryAt_.reset();
    if (failure && failure->kind != StorageTrouble::Kind::NewerVersion) {
        retryAt_ = now + std::clamp<Clock::duration>(lasted / 4, std::chrono::milliseconds(250),
                                                     std::chrono::seconds(5));
    } else if (!failure && !isSaveQueued_) {
        save_ = {};
    }
}

void WriteQueue::queueSave() {
    if (save_ && !std::exchange(isSaveQueued_, true)) {
        tasks_.emplace_back([this] { attemptSave(); });
    }
    workAdded_.notify_one();
}

// The call carries nothing: all that passes between the threads does so under the mutex.
void WriteQueue::addAnswer(Task task) {
    answers_.push_back(std::move(task));
    if (!stopping_) {
        QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection);
    }
}

} // namespace tictactoe
