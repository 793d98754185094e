#pragma once

#include "app/storage/trouble.h"

#include <QObject>
#include <QPointer>

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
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
    // A retry calls the same object, so it can remember how far it got.
    using Save = std::function<SaveFailure()>;

    WriteQueue();
    // Tries once more what is not saved, and answers nobody.
    ~WriteQueue() override;

    // How long a lock may be held before that is a trouble.
    void setPatience(std::chrono::milliseconds patience);

    // Replaces the save that waits under the same key.
    void save(const QString& key, Save work);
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
    // Why each save failed when it was last tried.
    [[nodiscard]] std::vector<StorageTrouble> failures() const;
    // Both try everything once more. The second waits, and passes on all answers before it returns.
    void flush(std::function<void(bool saved)> done);
    bool drain();

signals:
    void failuresChanged();

private:
    using Clock = std::chrono::steady_clock;

    struct Entry {
        // Empty for work that runs once.
        QString key;
        std::shared_ptr<Save> work;
        // Empty when only a new request can help.
        std::optional<Clock::time_point> due = Clock::time_point();
        // A flush waits for its next try.
        bool owed = true;
        std::optional<Clock::time_point> failingSince = {};
        SaveFailure failure = {};
    };

    void serve();
    Q_INVOKABLE bool deliver();

    // These need the mutex.
    void attempt(std::list<Entry>::iterator entry, std::unique_lock<std::mutex>& lock);
    void settle(std::list<Entry>::iterator entry, bool replaced, const SaveFailure& failure);
    void setFailure(Entry& entry, const SaveFailure& failure);
    void oweAll();
    void addAnswer(Task task);
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] bool holdsNoSave() const;

    mutable std::mutex mutex_;
    std::condition_variable workAdded_;
    std::condition_variable settled_;
    // An entry stays here while it runs.
    std::list<Entry> entries_;
    std::vector<std::function<void(bool)>> flushes_;
    std::list<Task> answers_;
    std::chrono::milliseconds patience_{3000};
    bool running_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace tictactoe
