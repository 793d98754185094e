#include "app/coach/analyst.h"

#include "app/engines/outside_engine.h"

namespace tictactoe {

Analyst::Analyst() {
    connect(&job_, &Job::failed, this, [this] {
        failure_ = tr("The analysis failed.");
        emit finished();
    });
}

Analyst::~Analyst() = default;

bool Analyst::isRunning() const {
    return job_.isRunning() || (outside_ && outside_->isBusy());
}

void Analyst::setProgram(const QString& path) {
    if (std::exchange(program_, path) != path) {
        stop(true);
        emit programChanged();
    }
}

void Analyst::start(const Board& board) {
    stop(false);
    if (!program_.isEmpty() && !hardIsExact(board.rules()) && !board.rules().isVariant()) {
        startOutside(board);
        return;
    }
    job_.start(
        [this, board, threads = threads_](Budget budget, const Job::Reporter& reporter) {
            budget.threads = threads;
            const auto tell = [&](const Analysis& soFar) {
                reporter.post([this, soFar] { report(soFar); });
            };
            return withWholeLines(board, analyse(board, budget, tell), budget);
        },
        [this](const Analysis& analysis) {
            analysis_ = analysis;
            emit finished();
        });
}

void Analyst::startOutside(const Board& board) {
    if (!outside_) {
        outside_ = std::make_unique<OutsideEngine>(program_);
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
    outside_->requestMove(board, {.move = std::chrono::seconds(5), .lines = 5});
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
    analysis_ = {};
    failure_.clear();
}

void Analyst::report(const Analysis& analysis) {
    analysis_ = analysis;
    emit progressed();
}

} // namespace tictactoe
