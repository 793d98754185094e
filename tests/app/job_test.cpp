#include "app/jobs/job.h"

#include "support/sessions.h"

#include <future>

namespace tictactoe {
namespace {

TEST(Job, CancellingDoesNotWaitAndDropsEveryReport) {
    std::promise<void> release;
    int reports = 0;
    Job job;
    job.start(
        [released = release.get_future().share(), &reports](const Budget& /*budget*/,
                                                            const Job::Reporter& reporter) {
            reporter.post([&reports] { ++reports; });
            released.wait();
            return 0;
        },
        [&](int /*result*/) { ++reports; });
    // The work ignores its stop flag, so a cancel that waited would never return.
    job.cancel();
    release.set_value();
    Job::awaitCancelled();
    QCoreApplication::processEvents();
    EXPECT_EQ(reports, 0);
}

TEST(Job, WorkThatThrowsFailsAndTheNextRuns) {
    Job job;
    int failures = 0;
    int result = 0;
    QObject::connect(&job, &Job::failed, [&] { ++failures; });
    job.start([](const Budget& /*budget*/) -> int { throw std::bad_alloc(); },
              [&](int /*value*/) { result = -1; });
    waitUntil([&] { return !job.isRunning(); });
    job.start([](const Budget& /*budget*/) { return 7; }, [&](int value) { result += value; });
    waitUntil([&] { return !job.isRunning(); });
    EXPECT_EQ(failures, 1);
    EXPECT_EQ(result, 7);
}

} // namespace
} // namespace tictactoe
