#pragma once

#include "tictactoe/player.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <thread>

namespace tictactoe {

// Runs one piece of work at a time off the GUI thread, and reports on the GUI thread.
class Job : public QObject {
    Q_OBJECT

public:
    ~Job() override { cancel(); }

    // Cancels what is running. `work` takes a Budget, whose stop flag it must honour, and `done`
    // takes its result.
    template <typename Work, typename Done> void start(Work work, Done done) {
        cancel();
        running_ = true;
        thread_ = std::thread([this, work = std::move(work), done = std::move(done)]() mutable {
            post([this, done, result = work(Budget{.stop = &stop_})] {
                running_ = false;
                done(result);
            });
        });
    }

    // Waits for the work to stop, and drops whatever it has reported.
    void cancel();
    // Asks the work to end early; its result still arrives.
    void hurry() { stop_ = true; }
    [[nodiscard]] bool isRunning() const { return running_; }

    // For the work to call. Emits `progressed` when the percentage changes.
    void reportProgress(int done, int total);

signals:
    void progressed(int percent);

private:
    void post(std::function<void()> report);

    std::thread thread_;
    std::atomic<bool> stop_ = false;
    bool running_ = false;
    // These two change only while no work is running, or on the work's own thread.
    std::uint64_t revision_ = 0;
    int percent_ = -1;
};

} // namespace tictactoe
