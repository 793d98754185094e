#pragma once

#include "tictactoe/player.h"

#include <QObject>

#include <functional>
#include <memory>
#include <type_traits>

namespace tictactoe {

// Runs one piece of work at a time off the GUI thread, and reports on the GUI thread. Cancelled
// work is not waited for, so it must own all that it touches.
class Job : public QObject {
    Q_OBJECT

    struct Run;

public:
    // How the work reaches the GUI thread. Nothing arrives once the job is cancelled or gone.
    class Reporter {
    public:
        void post(std::function<void()> report) const;
        // Emits `progressed` when the percentage changes.
        void progress(int done, int total) const;

    private:
        friend class Job;
        explicit Reporter(Run& run) : run_(run) {}

        Run& run_;
    };

    ~Job() override { cancel(); }

    // Cancels what is running. `work` takes a Budget, whose stop flag it must honour, and if it
    // likes a Reporter. `done` takes its result; if the work throws, `failed` comes instead.
    template <typename Work, typename Done> void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](
                   const Budget& budget, const Reporter& reporter) mutable -> Report {
            const auto perform = [&] {
                if constexpr (std::is_invocable_v<Work&, const Budget&>) {
                    return work(budget);
                } else {
                    return work(budget, reporter);
                }
            };
            return [done, result = perform()] { done(result); };
        });
    }

    // Tells the work to stop, and drops whatever it has reported or will report.
    void cancel();
    // Asks the work to end early; its result still arrives.
    void hurry();
    [[nodiscard]] bool isRunning() const { return run_ != nullptr; }

    // Waits for all cancelled work. It happens by itself when the application ends.
    static void awaitCancelled();

signals:
    void progressed(int percent);
    void failed();

private:
    using Report = std::function<void()>;

    void launch(std::function<Report(const Budget&, const Reporter&)> work);
    Q_INVOKABLE void deliver();

    std::shared_ptr<Run> run_;
};

} // namespace tictactoe
