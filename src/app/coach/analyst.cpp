#include "app/coach/analyst.h"

#include "app/engines/outside_engine.h"
#include "core/coach/analyser.h"

#include <mutex>

namespace tictactoe {

// Cancelled work is not waited for, so the next may have to wait for it.
struct Analyst::SharedAnalyser {
    std::mutex lock;
    Analyser analyser;
};

Analyst::Analyst() : own_(std::make_shared<SharedAnalyser>()) {
    connect(&job_, &Job::failed, this, [this] {
        failure_ = tr("The analysis failed.");
        emit finished();
    });
}

Analyst::~Analyst() = default;

bool Analyst::isRunning() const {
    return job_.isRunning() || (outside_ && outside_->isBusy());
}

void Analyst::setTerms(const AnalystTerms& terms) {
    if (const AnalystTerms before = std::exchange(terms_, terms); before != terms) {
        stop(before.program != terms.program);
        emit termsChanged();
    }
}

void Analyst::start(const Board& board, AnalysisRequest request) {
    freeze();
    failure_.clear();
    sinceFirstReport_.invalidate();
    if (!terms_.program.isEmpty() && takesInquiries(board.rules())) {
        startOutside(board);
        return;
    }
    request.lines = terms_.lines;
    holdsTables_ = true;
    job_.start(
        [this, own = own_, board, request, terms = terms_](Budget budget,
                                                           const Job::Reporter& reporter) {
            const std::lock_guard lock(own->lock);
            budget.threads = terms.threads;
            budget.memoryBytes = terms.memoryBytes;
            return own->analyser.run(board, request, budget, [&](const Analysis& soFar) {
                reporter.post([this, soFar] { report(soFar); });
            });
        },
        [this](const Analysis& analysis) {
            analysis_ = analysis;
            emit finished();
        });
}

void Analyst::startOutside(const Board& board) {
    if (!outside_) {
        outside_ = std::make_unique<OutsideEngine>(terms_.program);
        connect(outside_.get(), &OutsideEngine::progressed, this, &Analyst::report);
        connect(outside_.get(), &OutsideEngine::moved, this, [this](Cell cell) {
            // An engine whose reports cannot be read gives a move and no value.
            if (analysis_.moves.empty()) {
                analysis_.moves.push_back({cell, {}, {cell}});
            }
            emit finished();
        });
        connect(outside_.get(), &OutsideEngine::failed, this, [this](const EngineFailure& failure) {
            failure_ = failure.sentence();
            emit finished();
        });
    }
    outside_->requestMove(board, {.move = terms_.programsTime, .lines = terms_.lines});
}

void Analyst::freeze() {
    job_.cancel();
    if (outside_) {
        outside_->cancel();
    }
}

void Analyst::stop(bool forGood) {
    freeze();
    if (forGood) {
        outside_.reset();
    }
    if (forGood && std::exchange(holdsTables_, false)) {
        release_.start(
            [own = own_](const Budget& /*budget*/) {
                const std::lock_guard lock(own->lock);
                own->analyser.dropTables();
                return true;
            },
            [](bool /*ended*/) {});
    }
    analysis_ = {};
    speed_ = 0;
    failure_.clear();
}

void Analyst::report(const Analysis& analysis) {
    constexpr qint64 millisecondsToTime = 200;
    if (!sinceFirstReport_.isValid()) {
        sinceFirstReport_.start();
        nodesAtFirstReport_ = analysis.nodes;
    } else if (const qint64 time = sinceFirstReport_.elapsed();
               time >= millisecondsToTime && analysis.nodes > nodesAtFirstReport_) {
        speed_ = (analysis.nodes - nodesAtFirstReport_) * 1000 / time;
    }
    analysis_ = analysis;
    emit progressed();
}

} // namespace tictactoe
