#include "app/learn/tutor.h"

#include "app/speech/coach_text.h"
#include "app/speech/learn_text.h"

#include <algorithm>

namespace tictactoe {

Tutor::Tutor(GameController& controller, Narrator& narrator, std::chrono::milliseconds lingering)
    : controller_(controller), narrator_(narrator) {
    linger_.setSingleShot(true);
    linger_.setInterval(lingering);
    connect(&linger_, &QTimer::timeout, this, &Tutor::dismissRefutation);
    connect(&controller, &GameController::moved, this, &Tutor::judge);
    connect(&controller, &GameController::stepped, this,
            [this](const std::vector<NodeId>& /*nodes*/, Step how) { followStep(how); });
    connect(&controller, &GameController::left, this, [this] {
        job_.cancel();
        linger_.stop();
        wrong_.reset();
    });
    connect(&controller, &GameController::refused, this, [this](Cell /*cell*/, Refusal why) {
        if (isActive() && !solved_ && why == Refusal::Forbidden) {
            slipped_ = true;
            emit slipped();
        }
    });
    connect(&job_, &Job::failed, this, [this] {
        if (stage_) {
            apply({.next = *stage_});
        }
    });
}

PuzzleResult Tutor::result() const {
    if (slipped_ || !solved_) {
        return PuzzleResult::Failed;
    }
    return helped_ ? PuzzleResult::Helped : PuzzleResult::Solved;
}

std::vector<Cell> Tutor::refutation() const {
    return wrong_ && showsWrongMove() ? wrong_->refutation : std::vector<Cell>();
}

void Tutor::addNotes(Annotations& notes) const {
    if (!isActive() || !exercise_ || !stage_) {
        return;
    }
    const auto light = [&](const Line& line) {
        for (int offset = 0; offset < line.length; ++offset) {
            notes[line.at(offset)].isLit = true;
        }
    };
    if (wrong_ && showsWrongMove()) {
        std::for_each(wrong_->lines.begin(), wrong_->lines.end(), light);
        notes[controller_.board().moves().back()].badge = "?";
        return;
    }
    if (controller_.board() == exercise_->start) {
        std::for_each(exercise_->litLines.begin(), exercise_->litLines.end(), light);
        for (const Cell cell : exercise_->litCells) {
            notes[cell].isLit = true;
        }
    }
    if (clues_ && controller_.board() == stage_->board && hintsGiven_ > 1) {
        light(clues_->line);
        if (hintsGiven_ >= LearnText::hintSteps) {
            CoachText::noteHint(notes, clues_->cell);
        }
    }
}

void Tutor::start(const Exercise& exercise, const QString& words) {
    exercise_ = exercise;
    slipped_ = helped_ = solved_ = false;
    begin(exercise.firstStage(), words);
}

void Tutor::begin(const Stage& stage, const QString& words) {
    stage_ = stage;
    clues_.reset();
    hintsGiven_ = 0;
    Seats seats;
    seats.at(seatIndex(other(stage.board.toMove()))).kind = Seat::Kind::Script;
    Match match = Match::from(newMatchId(), stage.board, seats, Origin::Puzzle);
    matchId_ = match.id();
    narrator_.insteadOfNext(words);
    controller_.show(std::move(match), Start::Task);
}

void Tutor::hint() {
    dismissRefutation();
    if (!stage_ || controller_.board() != stage_->board || job_.isRunning()) {
        narrator_.repeat();
        return;
    }
    helped_ = helped_ || !solved_;
    const auto tell = [this](const std::optional<Clues>& clues) {
        clues_ = clues;
        hintsGiven_ = std::min(hintsGiven_ + 1, LearnText::hintSteps);
        emit changed();
        narrator_.say(LearnText::hint(controller_.match().rules(), clues, hintsGiven_ - 1));
    };
    if (clues_) {
        tell(clues_);
    } else {
        job_.start([stage = *stage_](const Budget& budget) { return cluesFor(stage, budget); },
                   tell);
    }
}

void Tutor::judge(Cell cell, Mark mark) {
    if (isActive() && stage_ && !controller_.match().isStudying() &&
        mark == stage_->board.toMove()) {
        // The analysis, the threats and a move by the computer are hints too.
        helped_ = helped_ || (!solved_ && controller_.match().isAssisted());
        job_.start(
            [stage = *stage_, cell](const Budget& budget) { return ruleOn(stage, cell, budget); },
            [this](const Ruling& ruling) { apply(ruling); });
    }
}

void Tutor::apply(const Ruling& ruling) {
    if (!isActive()) {
        return;
    }
    const QString words = LearnText::ruling(ruling);
    if (ruling.finding == Finding::Wrong || ruling.finding == Finding::Unsettled) {
        wrong_ = ruling;
        wrongNode_ = controller_.match().current();
        linger_.start();
        emit changed();
        narrator_.say(words);
        if (ruling.finding == Finding::Wrong && !solved_) {
            slipped_ = true;
            emit slipped();
        }
        return;
    }
    clues_.reset();
    hintsGiven_ = 0;
    stage_ = ruling.finding == Finding::Solved ? std::nullopt : std::optional(ruling.next);
    if (ruling.reply) {
        narrator_.insteadOfNext(words);
        controller_.playScripted(*ruling.reply);
    } else {
        narrator_.say(words);
    }
    if (ruling.finding == Finding::Solved && !std::exchange(solved_, true)) {
        emit solved();
    }
    emit changed();
}

bool Tutor::dismissRefutation() {
    const bool shown = showsWrongMove();
    if (shown) {
        narrator_.insteadOfNext({});
        controller_.undo();
    }
    return shown;
}

// Looking back is free. An undo or a redo that leaves the exercise's path starts it again.
void Tutor::followStep(Step how) {
    if (!isActive() || !exercise_) {
        return;
    }
    job_.cancel();
    linger_.stop();
    wrong_.reset();
    const Match& match = controller_.match();
    const bool atStage = stage_ && match.board() == stage_->board;
    if (match.isStudying() && atStage) {
        begin(Stage(*stage_), LearnText::goal(*exercise_));
    } else if (!match.isStudying() && !atStage && (stage_ || how != Step::Jump)) {
        begin(exercise_->firstStage(), LearnText::goal(*exercise_));
    }
    emit changed();
}

} // namespace tictactoe
