#include "app/job.h"

#include <utility>

namespace tictactoe {

void Job::cancel() {
    stop_ = true;
    if (thread_.joinable()) {
        thread_.join();
    }
    stop_ = false;
    running_ = false;
    percent_ = -1;
    ++revision_;
}

void Job::reportProgress(int done, int total) {
    const int percent = total > 0 ? static_cast<int>(std::int64_t{100} * done / total) : 100;
    if (std::exchange(percent_, percent) != percent) {
        post([this, percent] { emit progressed(percent); });
    }
}

void Job::post(std::function<void()> report) {
    QMetaObject::invokeMethod(
        this,
        [this, revision = revision_, report = std::move(report)] {
            // A new game or an undo can overtake a report that is already in the event queue.
            if (revision == revision_) {
                report();
            }
        },
        Qt::QueuedConnection);
}

} // namespace tictactoe
