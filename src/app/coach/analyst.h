#pragma once

#include "app/jobs/job.h"
#include "core/coach/analysis.h"

#include <QElapsedTimer>

#include <memory>

namespace tictactoe {

class OutsideEngine;

struct AnalystTerms {
    // The path of an added engine, or nothing for our own.
    QString program = {};
    std::chrono::seconds programsTime{5};
    int lines = 5;
    // These two are for our own.
    int threads = 1;
    std::uint64_t memoryBytes = 0;

    friend bool operator==(const AnalystTerms&, const AnalystTerms&) = default;
};

// Analyses one position at a time: with our engine until it is stopped, or with an added one for
// the time that it is given.
class Analyst : public QObject {
    Q_OBJECT

public:
    Analyst();
    ~Analyst() override;

    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    // Positions a second, or 0 until that is known.
    [[nodiscard]] std::uint64_t speed() const { return speed_; }
    [[nodiscard]] bool isRunning() const;
    // Why the latest analysis gave nothing, if it failed.
    [[nodiscard]] const QString& failure() const { return failure_; }
    // An added engine can only be asked for its best moves.
    [[nodiscard]] bool takesInquiriesOn(Rules rules) const {
        return takesInquiries(rules) && terms_.program.isEmpty();
    }

    // They hold from the next start.
    void setTerms(const AnalystTerms& terms);
    // What it has found stays on show until there is news. The request's lines come from the terms.
    void start(const Board& board, AnalysisRequest request);
    // Forgets the analysis. If `forGood`, it also frees the memory and ends an added engine.
    void stop(bool forGood);
    // Ends the search now, and keeps what it has found.
    void freeze();

signals:
    void progressed();
    void finished();
    void termsChanged();

private:
    struct SharedAnalyser;

    void report(const Analysis& analysis);
    void startOutside(const Board& board);

    AnalystTerms terms_;
    Analysis analysis_;
    QString failure_;
    // Both are from the first report since the start.
    QElapsedTimer sinceFirstReport_;
    std::uint64_t nodesAtFirstReport_ = 0;
    std::uint64_t speed_ = 0;
    std::shared_ptr<SharedAnalyser> own_;
    bool holdsTables_ = false;
    Job job_;
    Job release_;
    std::unique_ptr<OutsideEngine> outside_;
};

} // namespace tictactoe
