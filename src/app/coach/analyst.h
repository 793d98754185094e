#pragma once

#include "app/jobs/job.h"
#include "core/coach/analysis.h"

#include <memory>

namespace tictactoe {

class OutsideEngine;

// Analyses one position at a time, with our engine or an added one, and stops by itself.
class Analyst : public QObject {
    Q_OBJECT

public:
    Analyst();
    ~Analyst() override;

    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    [[nodiscard]] bool isRunning() const;
    // Why the latest analysis gave nothing, if it failed.
    [[nodiscard]] const QString& failure() const { return failure_; }

    // The path of an added engine, or nothing for our own. It holds from the next start.
    void setProgram(const QString& path);
    // For our own, from the next start.
    void setThreads(int threads) { threads_ = threads; }
    void start(const Board& board);
    // Forgets the analysis, and ends an added engine's process if `forGood`.
    void stop(bool forGood);
    // Ends the search now, and keeps what it has found.
    void freeze();

signals:
    void progressed();
    void finished();
    void programChanged();

private:
    void report(const Analysis& analysis);
    void startOutside(const Board& board);

    QString program_;
    int threads_ = 1;
    Analysis analysis_;
    QString failure_;
    Job job_;
    std::unique_ptr<OutsideEngine> outside_;
};

} // namespace tictactoe
