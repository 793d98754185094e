#pragma once

#include <QObject>
#include <QPointer>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace tictactoe {

// The one thread that waits for the disk. Work is done in order. Any thread may add work; the
// answers come on the thread that owns the queue.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;

    WriteQueue();
    // Does the work that is left, and answers nobody.
    ~WriteQueue() override;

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
    [[nodiscard]] bool isStopping() const { return stopping_; }
    // Waits for all work, and passes on all answers.
    void drain();

private:
    void serve();
    Q_INVOKABLE bool deliver();

    std::mutex mutex_;
    std::condition_variable tasksChanged_;
    // A task stays here, emptied, while it runs.
    std::deque<Task> tasks_;
    std::deque<Task> answers_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

} // namespace tictactoe
