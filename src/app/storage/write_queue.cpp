#include "app/storage/write_queue.h"

#include <algorithm>
#include <utility>

namespace tictactoe {

WriteQueue::WriteQueue() : thread_([this] { serve(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        oweAll();
    }
    thread_.join();
}

void WriteQueue::setPatience(std::chrono::milliseconds patience) {
    const std::lock_guard lock(mutex_);
    patience_ = patience;
}

void WriteQueue::save(const QString& key, Save work) {
    // Ends up with the replaced work, which is then freed outside the lock.
    auto other = std::make_shared<Save>(std::move(work));
    const std::lock_guard lock(mutex_);
    auto entry = std::find_if(entries_.begin(), entries_.end(),
                              [&](const Entry& known) { return known.key == key; });
    if (entry == entries_.end()) {
        entry = entries_.insert(entry, {key, nullptr});
    }
    entry->work.swap(other);
    entry->due = Clock::time_point();
    entry->owed = true;
    workAdded_.notify_one();
}

void WriteQueue::run(Task work) {
    const std::lock_guard lock(mutex_);
    entries_.push_back({{}, std::make_shared<Save>([once = std::move(work)] {
                            once();
                            return SaveFailure();
                        })});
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
    return holdsNoSave();
}

std::vector<StorageTrouble> WriteQueue::failures() const {
    const std::lock_guard lock(mutex_);
    std::vector<StorageTrouble> all;
    for (const Entry& entry : entries_) {
        if (entry.failure) {
            all.push_back(*entry.failure);
        }
    }
    return all;
}

void WriteQueue::flush(std::function<void(bool)> done) {
    const std::lock_guard lock(mutex_);
    flushes_.push_back(std::move(done));
    oweAll();
}

bool WriteQueue::drain() {
    std::unique_lock lock(mutex_);
    oweAll();
    // An answer can ask for more work.
    for (bool answered = true; answered;) {
        settled_.wait(lock, [this] { return isSettled() && flushes_.empty(); });
        lock.unlock();
        answered = deliver();
        lock.lock();
    }
    return holdsNoSave();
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
        if (isSettled()) {
            for (auto& done : std::exchange(flushes_, {})) {
                addAnswer([done = std::move(done), saved = holdsNoSave()] { done(saved); });
            }
            settled_.notify_all();
            if (stopping_) {
                return;
            }
        }
        // New work is due since the beginning of time, so it comes first, and in order.
        const auto next =
            std::min_element(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
                return a.due && (!b.due || *a.due < *b.due);
            });
        const auto due = next == entries_.end() ? std::nullopt : next->due;
        if (!due) {
            workAdded_.wait(lock);
        } else if (*due > Clock::now()) {
            workAdded_.wait_until(lock, *due);
        } else {
            attempt(next, lock);
        }
    }
}

void WriteQueue::attempt(std::list<Entry>::iterator entry, std::unique_lock<std::mutex>& lock) {
    std::shared_ptr<Save> work = entry->work;
    entry->owed = false;
    entry->due.reset();
    running_ = true;
    lock.unlock();
    const SaveFailure failure = (*work)();
    lock.lock();
    settle(entry, entry->work != work, failure);
    // The work may own a large game, and nobody should wait while that is freed.
    lock.unlock();
    work.reset();
    lock.lock();
    running_ = false;
}

void WriteQueue::settle(std::list<Entry>::iterator entry, bool replaced,
                        const SaveFailure& failure) {
    if (!failure) {
        if (entry->failure) {
            // Whatever cured this one has probably cured the others.
            oweAll();
        }
        setFailure(*entry, std::nullopt);
        entry->failingSince.reset();
        if (!replaced) {
            entries_.erase(entry);
        }
        return;
    }
    const auto now = Clock::now();
    const auto since = entry->failingSince.value_or(now);
    entry->failingSince = since;
    const bool locked = failure->kind == StorageTrouble::Kind::Locked;
    if (locked && now - since < patience_) {
        entry->owed = true;
    } else {
        setFailure(*entry, failure);
    }
    if (!entry->due && failure->kind != StorageTrouble::Kind::NewerVersion) {
        entry->due = now + std::clamp<Clock::duration>((now - since) / 4,
                                                       std::chrono::milliseconds(locked ? 5 : 250),
                                                       std::chrono::seconds(5));
    }
}

void WriteQueue::setFailure(Entry& entry, const SaveFailure& failure) {
    if (std::exchange(entry.failure, failure) != failure) {
        addAnswer([this] { emit failuresChanged(); });
    }
}

void WriteQueue::oweAll() {
    for (Entry& entry : entries_) {
        entry.owed = true;
        entry.due = Clock::time_point();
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

bool WriteQueue::isSettled() const {
    return !running_ && std::none_of(entries_.begin(), entries_.end(),
                                     [](const Entry& entry) { return entry.owed; });
}

bool WriteQueue::holdsNoSave() const {
    return std::all_of(entries_.begin(), entries_.end(),
                       [](const Entry& entry) { return entry.key.isEmpty(); });
}

} // namespace tictactoe
