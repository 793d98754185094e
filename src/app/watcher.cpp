#include "app/watcher.h"

#include <algorithm>

namespace tictactoe {

Watcher::Watcher(GameController& controller) : controller_(controller) {
    interval_.setSingleShot(true);
    connect(&interval_, &QTimer::timeout, this, &Watcher::nextGame);
    connect(&controller, &GameController::finished, this, &Watcher::count);
    connect(&controller, &GameController::changed, this, &Watcher::follow);
    controller.setWatchPause(speeds.at(speed_));
}

void Watcher::start(const WatchPlan& plan) {
    plan_ = plan;
    const Rules rules = controller_.choices().rules;
    for (Seat& seat : plan_.players) {
        const int strength = seat.strength != 0 ? seat.strength : controller_.choices().strength;
        seat.strength = Rival::make(rules, seat.opponent, strength).strength;
    }
    wins_ = {};
    draws_ = 0;
    matchId_.reset();
    nextGame();
}

void Watcher::setGames(int games) {
    plan_.games = games;
    follow();
    emit changed();
}

void Watcher::setSpeed(int speed) {
    speed_ = speed;
    controller_.setWatchPause(speeds.at(speed));
    emit changed();
}

void Watcher::step() {
    if (!controller_.match().isPaused()) {
        controller_.setPaused(true);
    }
    if (controller_.match().isStudying()) {
        controller_.redo();
    } else if (controller_.match().isLive()) {
        controller_.askForMove({});
    } else if (!isOver()) {
        nextGame();
    }
}

void Watcher::count() {
    const Match& match = controller_.match();
    const std::optional<Ending> result = match.result();
    if (!isActive() || !result) {
        return;
    }
    const bool firstHasX = (gamesPlayed() % 2 == 0) != match.isSwapped();
    if (result->outcome == Outcome::Draw) {
        ++draws_;
    } else {
        ++wins_.at((result->outcome == Outcome::XWins) == firstHasX ? 0 : 1);
    }
    follow();
    emit changed();
    emit scored();
}

// The next game waits while the last one is paused or being studied.
void Watcher::follow() {
    const Match& match = controller_.match();
    if (isActive() && match.result() && !match.isPaused() && !match.isStudying() && !isOver()) {
        interval_.start(3 * speeds.at(speed_));
    } else {
        interval_.stop();
    }
}

void Watcher::nextGame() {
    const bool paused = isActive() && controller_.match().isPaused();
    MatchTerms terms = controller_.choices().terms();
    const int turn = gamesPlayed() % 2;
    terms.seats = {plan_.players.at(turn), plan_.players.at(1 - turn)};
    Match match(newMatchId(), terms);
    match.setPaused(paused);
    matchId_ = match.id();
    controller_.show(std::move(match), Start::Watched);
    emit changed();
}

} // namespace tictactoe
