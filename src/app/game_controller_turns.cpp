#include "app/game_controller.h"

#include "app/speech/sentences.h"
#include "core/match/draw_offer.h"

#include <algorithm>

// Taking turns: people's moves, the movers' answers, and the clocks.

namespace tictactoe {

using namespace std::chrono_literals;

Match::Time steadyTime() {
    return std::chrono::duration_cast<Match::Time>(
        std::chrono::steady_clock::now().time_since_epoch());
}

void GameController::play(Cell cell) {
    if (isSettingUp()) {
        const bool holdsX = board().holds(cell, Mark::X);
        setCell(cell,
                board().isFree(cell) ? Mark::X : (holdsX ? std::optional(Mark::O) : std::nullopt));
        return;
    }
    if (!runClock()) {
        return;
    }
    const std::optional<Refusal> refusal = match_.refusalOf(cell);
    const bool duringPause = refusal == Refusal::NotYourTurn && computer_.isRunning() &&
                             !isThinking() && match_.personsMark() &&
                             match_.swap2Stage() == Swap2Stage::None;
    if (duringPause && !board().isFree(cell)) {
        // The second half of a double click.
        return;
    }
    if (duringPause) {
        typedAhead_.push_back(cell);
        computer_.skipPause();
    } else if (refusal) {
        emit refused(cell, *refusal);
    } else {
        apply(cell, false);
    }
}

void GameController::pick(Swap2Pick choice) {
    if (!match_.isComputersTurn() && runClock()) {
        applyPick(choice);
    }
}

void GameController::askForMove(const Seat& seat) {
    if (isSettingUp() || !runClock()) {
        return;
    }
    if (match_.ending()) {
        emit refused({}, Refusal::GameOver);
    } else if (computer_.isRunning()) {
        computer_.skipPause();
    } else if (match_.isComputersTurn()) {
        ask(match_.seat(match_.actor()), 0ms);
    } else {
        noteHelp();
        ask(seat, 0ms);
    }
}

void GameController::playScripted(Cell cell) {
    if (!match_.ending() && board().isFree(cell)) {
        apply(cell, true);
    }
}

void GameController::resign() {
    if (runClock() && match_.isLive()) {
        match_.resign(match_.personsMark().value_or(match_.actor()));
        finish();
    }
}

void GameController::offerDraw() {
    const auto answer = [this](bool accepted) {
        if (!accepted) {
            emit drawDeclined();
        } else if (runClock()) {
            match_.agreeDraw();
            finish();
        }
    };
    if (!match_.isLive() || match_.isStudying() || match_.isComputersTurn()) {
        emit refused({}, match_.isLive() ? Refusal::NotYourTurn : Refusal::GameOver);
    } else if (!match_.personsMark()) {
        answer(true);
    } else {
        offer_.start([board = board()](const Budget& budget) { return acceptsDraw(board, budget); },
                     answer);
    }
}

void GameController::setPaused(bool paused) {
    if (runClock()) {
        match_.setPaused(paused);
        settle();
        emit pauseChanged(paused);
        keep();
    }
}

void GameController::apply(Cell cell, bool byComputer) {
    const Mark mark = board().toMove();
    const bool wasLive = match_.isLive();
    match_.play(cell);
    const bool ended = wasLive && !match_.isLive();
    settle();
    emit moved(cell, mark, byComputer);
    if (ended) {
        emit finished();
    }
    keep();
}

void GameController::applyPick(Swap2Pick choice) {
    const Mark seat = match_.actor();
    if (match_.pick(choice)) {
        settle();
        emit picked(choice, seat);
        keep();
    }
}

void GameController::accept(const Answer& answer) {
    const std::deque<Cell> typed = std::exchange(typedAhead_, {});
    if (!runClock()) {
        return;
    }
    Board trial = board();
    for (const Cell cell : answer.cells) {
        if (!trial.isFree(cell)) {
            fail(Sentences::illegalMove());
            return;
        }
        trial.play(cell);
    }
    if (answer.pick) {
        applyPick(*answer.pick);
    }
    for (const Cell cell : answer.cells) {
        apply(cell, true);
    }
    for (const Cell cell : typed) {
        play(cell);
    }
}

void GameController::fail(const QString& cause) {
    if (!runClock()) {
        return;
    }
    const bool forfeits = match_.isComputersTurn();
    if (forfeits) {
        match_.forfeit(match_.actor());
    }
    settle();
    emit moverFailed(cause);
    if (forfeits) {
        emit finished();
        keep();
    }
}

void GameController::finish() {
    settle();
    emit finished();
    keep();
}

bool GameController::runClock() {
    const bool ran = match_.clockRuns();
    const Mark mark = match_.actor();
    const Match::Time before = match_.timeLeft(mark);
    match_.advanceTo(pacing_.now());
    if (!ran) {
        return true;
    }
    if (!match_.isLive()) {
        finish();
        return false;
    }
    const Match::Time left = match_.timeLeft(mark);
    // Just after the next whole second, so that each figure is shown for as long as the others.
    clock_.start(left % 1s + 1ms);
    if (match_.seat(mark).isPerson() && !match_.clock().isLow(before) &&
        match_.clock().isLow(left)) {
        emit timeRunsLow(mark);
    }
    return true;
}

// Brings the movers and the clock in line with the match, and has it shown.
void GameController::settle() {
    computer_.cancel();
    offer_.cancel();
    typedAhead_.clear();
    clock_.stop();
    if (match_.clockRuns()) {
        clock_.start(match_.timeLeft(match_.actor()) % 1s + 1ms);
    }
    const bool awaitsPerson = match_.isLive() && match_.personsMark() == match_.actor() &&
                              !match_.isPaused() && !match_.isStudying();
    for (const auto& [seat, mover] : movers_) {
        const bool waits = awaitsPerson && seat == match_.seat(other(match_.actor()));
        mover->waitFor(waits ? std::optional(board()) : std::nullopt);
    }
    if (match_.isComputersTurn() && !match_.isPaused()) {
        ask(match_.seat(match_.actor()),
            match_.origin() == Origin::Watched ? watchPause_ : pacing_.pause);
    }
    emit changed();
}

void GameController::ask(const Seat& seat, std::chrono::milliseconds pause) {
    if (seat.kind == Seat::Kind::Script) {
        return;
    }
    auto mover = std::find_if(movers_.begin(), movers_.end(),
                              [&](const auto& entry) { return entry.first == seat; });
    if (mover == movers_.end()) {
        mover = movers_.emplace(movers_.end(), seat, makeMover_(seat, match_.rules()));
    }
    const bool opens = match_.swap2Stage() == Swap2Stage::PlaceThree && !match_.isStudying() &&
                       board().moves().empty();
    Turn turn{board(), opens || match_.awaitsPick(), Random(random_.next())};
    if (match_.clock().isOn() && !match_.result()) {
        turn.timeLeft = match_.timeLeft(match_.actor());
        turn.increment = match_.clock().increment;
        // The pause is on the mover's clock.
        pause = std::min(pause, *turn.timeLeft / 100);
    }
    computer_.begin(*mover->second, turn, pause);
}

} // namespace tictactoe
