#include "app/jobs/job.h"

#include <QCoreApplication>

#include <atomic>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace tictactoe {

struct Job::Run {
    std::thread thread;
    std::atomic<bool> stop = false;
    std::atomic<bool> ended = false;
    // The work's own thread alone uses it.
    int percent = -1;

    std::mutex mutex;
    // Null once nobody wants the reports.
    Job* owner = nullptr;
    std::deque<std::function<void(Job&)>> reports;

    void send(std::function<void(Job&)> report) {
        const std::lock_guard lock(mutex);
        if (owner != nullptr) {
            reports.push_back(std::move(report));
            QMetaObject::invokeMethod(owner, "deliver", Qt::QueuedConnection);
        }
    }

    // Runs that no job wants any more, until their threads are joined. GUI thread only.
    static std::vector<std::shared_ptr<Run>>& retired() {
        static std::vector<std::shared_ptr<Run>> runs;
        return runs;
    }

    static void joinRetired(bool waiting) {
        std::erase_if(retired(), [waiting](const std::shared_ptr<Run>& run) {
            const bool joins = waiting || run->ended;
            if (joins && run->thread.joinable()) {
                run->thread.join();
            }
            return joins;
        });
    }
};

void Job::Reporter::post(std::function<void()> report) const {
    run_.send([report = std::move(report)](Job& /*job*/) { report(); });
}

void Job::Reporter::progress(int done, int total) const {
    const int percent = total > 0 ? static_cast<int>(std::int64_t{100} * done / total) : 100;
    if (std::exchange(run_.percent, percent) != percent) {
        run_.send([percent](Job& job) { emit job.progressed(percent); });
    }
}

void Job::launch(std::function<Report(const Budget&, const Reporter&)> work) {
    [[maybe_unused]] static const bool joinsAtExit = (qAddPostRoutine(&Job::awaitCancelled), true);
    cancel();
    run_ = std::make_shared<Run>();
    run_->owner = this;
    const auto finish = [run = run_.get()](Report done) {
        run->send([done = std::move(done)](Job& job) {
            job.cancel();
            if (done) {
                done();
            } else {
                emit job.failed();
            }
        });
        run->ended = true;
    };
    try {
        run_->thread = std::thread([run = run_.get(), work = std::move(work), finish]() mutable {
            Report done;
            try {
                done = work(Budget{.stop = &run->stop}, Reporter(*run));
            } catch (...) {
                done = nullptr;
            }
            // What the work owns can be large, and is freed here and not while a join waits.
            work = nullptr;
            finish(std::move(done));
        });
    } catch (const std::system_error&) {
        finish(nullptr);
    }
}

void Job::cancel() {
    if (run_) {
        run_->stop = true;
        const std::lock_guard lock(run_->mutex);
        run_->owner = nullptr;
        run_->reports.clear();
        Run::retired().push_back(std::exchange(run_, nullptr));
    }
    Run::joinRetired(false);
}

void Job::hurry() {
    if (run_) {
        run_->stop = true;
    }
}

void Job::awaitCancelled() {
    Run::joinRetired(true);
}

// One report for each call, as a report may cancel or even delete the job.
void Job::deliver() {
    std::function<void(Job&)> report;
    if (run_) {
        const std::lock_guard lock(run_->mutex);
        if (!run_->reports.empty()) {
            report = std::move(run_->reports.front());
            run_->reports.pop_front();
        }
    }
    if (report) {
        report(*this);
    }
}

} // namespace tictactoe
