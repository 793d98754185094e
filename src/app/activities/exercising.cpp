#include "app/activities/exercising.h"

#include "app/activities/activity_stack.h"
#include "app/speech/coach_text.h"
#include "app/speech/learn_text.h"
#include "app/storage/match_id.h"

namespace tictactoe {
namespace {

Match matchAt(const Stage& stage) {
    Seats seats;
    seats.at(seatIndex(other(stage.board.toMove()))).kind = Seat::Kind::Script;
    return Match::from(newMatchId(), stage.board, seats, Origin::Puzzle);
}

void light(Annotations& notes, const std::vector<Line>& lines) {
    for (const Line& line : lines) {
        for (int offset = 0; offset < line.length; ++offset) {
            notes[line.at(offset)].isLit = true;
        }
    }
}

} // namespace

Exercising::Exercising(Context& context, const Exercise& exercise)
    : Playing(context, matchAt(exercise.firstStage())), exercise_(exercise),
      stage_(exercise.firstStage()) {
    linger_.setSingleShot(true);
    linger_.setInterval(context.pacing.refutation);
    connect(&linger_, &QTimer::timeout, this, [this] { inStep([this] { takeWrongMoveBack(); }); });
    connect(&job_, &Job::failed, this, [this] {
        inStep([this] { apply({.next = stage_.value_or(exercise_.firstStage())}); });
    });
}

Action Exercising::meaningOf(const Action& action) const {
    const std::optional<Verb> verb = verbOf(action);
    if (verb == Verb::SwitchAnalysis && isFinished() && !play().isStudying() &&
        !context_.coach.showsAnalysis()) {
        return Verb::StudySolution;
    }
    if (verb == Verb::Hint && !play().isStudying()) {
        return Verb::Clue;
    }
    return verb == Verb::NewGame ? action : Playing::meaningOf(action);
}

std::optional<QString> Exercising::objectionTo(const Action& action) const {
    const bool hasQuestion = stage_ && match_.board() == stage_->board && !job_.isRunning();
    if (verbOf(action) == Verb::Clue && !wrong_ && !hasQuestion) {
        return status().text;
    }
    return Playing::objectionTo(action);
}

void Exercising::perform(const Action& action) {
    const std::optional<Verb> verb = verbOf(action);
    if (verb == Verb::NewGame) {
        context_.course.next();
    } else if (verb == Verb::StudySolution) {
        Playing::perform(action::GoTo{GameTree::root});
        context_.send(Verb::SwitchAnalysis);
    } else if (verb == Verb::Clue) {
        takeWrongMoveBack();
        hint();
    } else if (wrong_ &&
               (verb == Verb::Undo || std::holds_alternative<action::ChooseCell>(action))) {
        takeWrongMoveBack();
        context_.events.say(verb ? QString() : situation());
    } else {
        Playing::perform(action);
    }
}

void Exercising::enter(Start how) {
    Playing::enter(how);
    // Setting up has interrupted a wrong move's answer, or the ruling on a move.
    if (how == Start::SetUpCancelled && play().isComputersTurn() && stage_) {
        restartFrom(Stage(*stage_));
    }
}

void Exercising::settle() {
    Playing::settle();
    job_.cancel();
    linger_.stop();
    wrong_.reset();
}

void Exercising::restartFrom(const Stage& stage) {
    stage_ = stage;
    clues_.reset();
    hintsGiven_ = 0;
    context_.stack.replaceMatch(*this, matchAt(stage), Start::Task);
    context_.events.say(LearnText::goal(exercise_));
}

// Looking back is free. An undo or a redo that leaves the exercise's path starts it again.
void Exercising::arrive(const std::optional<QString>& words) {
    const bool atStage = stage_ && match_.board() == stage_->board;
    const bool atSolution = isFinished() && study().current() == study().lineEnd();
    if (play().isStudying() && atStage) {
        restartFrom(Stage(*stage_));
    } else if (!play().isStudying() && !atStage && !atSolution) {
        restartFrom(exercise_.firstStage());
    } else {
        Playing::arrive(words);
    }
}

void Exercising::takeWrongMoveBack() {
    if (wrong_) {
        // Through the Play alone, since this is no help that the player took.
        match_.play.undo();
        Playing::arrive(QString());
    }
}

void Exercising::hint() {
    helped_ = helped_ || !solved_;
    const auto tell = [this](const std::optional<Clues>& clues) {
        clues_ = clues;
        hintsGiven_ = std::min(hintsGiven_ + 1, LearnText::hintSteps);
        context_.events.say(LearnText::hint(match_.rules(), clues, hintsGiven_ - 1));
    };
    if (clues_) {
        tell(clues_);
    } else if (stage_) {
        job_.start([stage = *stage_](const Budget& budget) { return cluesFor(stage, budget); },
                   tell);
    }
}

void Exercising::refuse(Cell cell, Refusal why) {
    Playing::refuse(cell, why);
    if (why == Refusal::Forbidden) {
        slip();
    }
}

void Exercising::move(Cell cell, bool byComputer, const std::optional<QString>& words) {
    const bool isAnswer = stage_ && !play().isStudying() && !play().isComputersTurn();
    Playing::move(cell, byComputer, words);
    if (isAnswer && stage_) {
        // The analysis, the threats and a move by the computer are hints too.
        helped_ = helped_ || (!solved_ && match_.ledger.assisted);
        job_.start(
            [stage = *stage_, cell](const Budget& budget) { return ruleOn(stage, cell, budget); },
            [this](const Ruling& ruling) { inStep([this, ruling] { apply(ruling); }); });
    }
}

void Exercising::slip() {
    if (!solved_) {
        slipped_ = true;
        context_.course.noteSlip();
    }
}

void Exercising::apply(const Ruling& ruling) {
    const QString words = LearnText::ruling(ruling);
    if (ruling.finding == Finding::Wrong || ruling.finding == Finding::Unsettled) {
        const bool slips = ruling.finding == Finding::Wrong && !solved_;
        wrong_ = ruling;
        linger_.start();
        context_.events.add(
            {.words = words, .sound = slips ? std::optional(Sound::Refusal) : std::nullopt});
        if (slips) {
            slip();
        }
        return;
    }
    clues_.reset();
    hintsGiven_ = 0;
    stage_ = ruling.finding == Finding::Solved ? std::nullopt : std::optional(ruling.next);
    if (ruling.reply && play().isComputersTurn()) {
        move(*ruling.reply, true, words);
    } else {
        context_.events.say(words);
    }
    if (ruling.finding == Finding::Solved && !std::exchange(solved_, true)) {
        context_.events.add({.kind = Event::Kind::Triumphed, .sound = Sound::Solved});
        context_.course.noteSolved(helped_ && !slipped_);
    }
}

Status Exercising::status() const {
    if (isFinished() && !play().isStudying()) {
        return {tr("Well done!"), Mood::Won};
    }
    return wrong_ ? Status{tr("Not that one."), mood()} : Playing::status();
}

std::array<Button, 3> Exercising::buttons() const {
    Button help{Verb::Hint, tr("Hint")};
    if (wrong_) {
        help = {Verb::Undo, tr("Try again")};
    } else if (isFinished() && !play().isStudying()) {
        help = {Verb::SwitchAnalysis, tr("Study it")};
    }
    return {{{Verb::Back, tr("Back to game")},
             help,
             {Verb::NewGame, solved_ ? tr("Next") : tr("Skip"), solved_}}};
}

Overlay Exercising::overlay() const {
    Overlay overlay = Playing::overlay();
    const Board& board = match_.board();
    if (wrong_) {
        light(overlay.notes, wrong_->lines);
        overlay.notes[board.moves().back()].badge = "?";
        overlay.line = wrong_->refutation.empty() ? overlay.line : wrong_->refutation;
        return overlay;
    }
    if (stage_ && board == exercise_.start) {
        light(overlay.notes, exercise_.litLines);
        for (const Cell cell : exercise_.litCells) {
            overlay.notes[cell].isLit = true;
        }
    }
    if (stage_ && clues_ && board == stage_->board && hintsGiven_ > 1) {
        light(overlay.notes, {clues_->line});
        if (hintsGiven_ >= LearnText::hintSteps) {
            CoachText::noteHint(overlay.notes, clues_->cell);
        }
    }
    return overlay;
}

} // namespace tictactoe
