#pragma once

#include "app/storage/trouble.h"

#include <QObject>
#include <QPointer>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace tictactoe {

// Empty when all was saved.
using SaveFailure = std::optional<StorageTrouble>;

// The one thread that waits for the disk. Work is done in order, and a save that fails is tried
// again, ever less often, until it works. Any thread may add work; the answers and the signals
// come on the thread that owns the queue.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;
    using Save = std::function<SaveFailure()>;

    WriteQueue();
    // Tries once more what is not saved, and answers nobody.
    ~WriteQueue() override;

    // How long a lock may be held before that is a trouble.
    void setPatience(std::chrono::milliseconds patience);

    // Replaces the save that waits, so it must cover what that did.
    void save(Save work);
    void run(Task work);
    // Runs the task on the owner's thread.
    void post(Task task);
    // Hands the result of `work` to `done`, unless `context` is gone by then.
    template <typename Work, typename Done> void ask(QObject* context, Work work, Done done) {
        run([this, alive = QPointer(context), work = std::move(work),
             done = std::move(done)]() mutable {
            post([alive, done = std::move(done), result = work()]() mutable {
                if (alive) {
                    done(std::move(result));
                }
            });
        });
    }

    // Nobody is left to answer, so work that only reads can stop.
    [[nodiscard]] bool isStopping() const;
    [[nodiscard]] bool isSaved() const;
    // Why the save failed when it was last tried.
    [[nodiscard]] SaveFailure failure() const;
    // Both try the save once more. The second waits, and passes on all answers before it returns.
    void flush(std::function<void(bool saved)> done);
    bool drain();

signals:
    void failureChanged();

private:
    using Clock = std::chrono::steady_clock;

    void serve();
    void attemptSave();
    Q_INVOKABLE bool deliver();

    // These need the mutex.
    void queueSave();
    void addAnswer(Task task);
    [[nodiscard]] bool isSettled() const { return tasks_.empty() && !awaitsLock_; }

    mutable std::mutex mutex_;
    std::condition_variable workAdded_;
    std::condition_variable settled_;
    // A task stays here, emptied, while it runs.
    std::deque<Task> tasks_;
    std::deque<Task> answers_;
    std::vector<std::function<void(bool)>> flushes_;
    // Empty when all is saved.
    Save save_;
    bool isSaveQueued_ = false;
    SaveFailure failure_;
    std::optional<Clock::time_point> failingSince_;
    std::optional<Clock::time_point> retryAt_;
    // A flush waits for a lock until the patience runs out.
    bool awaitsLock_ = false;
    std::chrono::milliseconds patience_{3000};
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace tictactoe
