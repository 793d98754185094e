#include "core/match/match.h"

#include <algorithm>

// Playing: turns, Swap2, undo and the clocks.

namespace tictactoe {

Match::Match(std::string id, GameTree tree, Origin origin)
    : id_(std::move(id)), origin_(origin), tree_(std::move(tree)) {
    goTo(GameTree::root);
}

Match::Match(std::string id, const MatchTerms& terms)
    : Match(std::move(id), GameTree(terms.rules),
            terms.seats[0].isPerson() || terms.seats[1].isPerson() ? Origin::Played
                                                                   : Origin::Watched) {
    seats_ = terms.seats;
    frontier_ = GameTree::root;
    counts_ = matchup().has_value();
    stage_ = terms.swap2 && allowsSwap2(terms.rules) ? Swap2Stage::PlaceThree : Swap2Stage::None;
    clock_ = terms.clock;
    timeLeft_ = {clock_.base, clock_.base};
}

Match Match::from(std::string id, const Board& start, const Seats& seats, Origin origin) {
    Match match(std::move(id), GameTree(start), origin);
    match.seats_ = seats;
    match.edited_ = true;
    if (match.personsMark()) {
        match.moveFrontierHere();
    }
    return match;
}

Match Match::carriedOver(std::string id, const MatchTerms& terms, const std::vector<Cell>& moves,
                         bool assisted, bool counts) {
    Match match(std::move(id), terms);
    match.counts_ = match.counts_ && counts;
    for (const Cell cell : moves) {
        if (match.ending() || !match.board().isFree(cell)) {
            break;
        }
        match.play(cell);
    }
    match.assisted_ = assisted;
    return match;
}

std::optional<Mark> Match::personsMark() const {
    if (seat(Mark::X).isPerson() == seat(Mark::O).isPerson()) {
        return std::nullopt;
    }
    return seat(Mark::X).isPerson() ? Mark::X : Mark::O;
}

std::optional<Ending> Match::ending() const {
    const bool playsPast = outlived_ && !isStudying();
    return result_ && resultNode_ == current_ && !playsPast ? result_ : boardEnding_;
}

Mark Match::actor() const {
    switch (stage_) {
    case Swap2Stage::PlaceThree:
    case Swap2Stage::SecondChoice:
        return Mark::X;
    case Swap2Stage::FirstChoice:
    case Swap2Stage::PlaceTwo:
        return Mark::O;
    case Swap2Stage::None:
        break;
    }
    return other(tree_[frontier_.value_or(current_)].mover);
}

bool Match::isComputersTurn() const {
    return isLive() && !isStudying() && !seat(actor()).isPerson();
}

bool Match::awaitsPick() const {
    return isLive() && !isStudying() &&
           (stage_ == Swap2Stage::FirstChoice || stage_ == Swap2Stage::SecondChoice);
}

std::optional<Refusal> Match::refusalOf(Cell cell) const {
    // A record of a game that was given up is there to be studied further.
    const bool endedHere = origin_ != Origin::Opened && ending();
    if (endedHere || (boardEnding_ && !tree_.child(current_, cell))) {
        return Refusal::GameOver;
    }
    if (!rules().contains(cell)) {
        return Refusal::OffBoard;
    }
    if (isComputersTurn()) {
        return Refusal::NotYourTurn;
    }
    if (awaitsPick()) {
        return Refusal::MustChoose;
    }
    if (!board().isFree(cell)) {
        return Refusal::Taken;
    }
    return board().foulAt(cell, board().toMove()) ? std::optional(Refusal::Forbidden)
                                                  : std::nullopt;
}

void Match::play(Cell cell) {
    const bool atFrontier = isLive() && !isStudying();
    const Mark mover = actor();
    const bool earnsIncrement =
        !result_ && current_ != GameTree::root && stage_ == Swap2Stage::None;
    if (!tree_.child(current_, cell)) {
        edited_ = true;
        edits_.clear();
    }
    current_ = tree_.add(current_, cell);
    lineTip_ = tree_.leadsTo(current_, lineTip_) ? lineTip_ : current_;
    game_.play(cell);
    boardEnding_ = endingOf(game_);
    if (!atFrontier) {
        noteHelp();
        return;
    }
    paused_ = paused_ && origin_ == Origin::Watched;
    advanceSwap2();
    if (earnsIncrement) {
        timeLeft_[seatIndex(mover)] += clock_.increment;
    }
    moveFrontierHere();
}

void Match::advanceSwap2() {
    const int marks = tree_[current_].number;
    if (stage_ == Swap2Stage::PlaceThree && marks == 3) {
        stage_ = Swap2Stage::FirstChoice;
        floor_ = current_;
    } else if (stage_ == Swap2Stage::PlaceTwo && marks == 5) {
        stage_ = Swap2Stage::SecondChoice;
        floor_ = current_;
    }
}

bool Match::pick(Swap2Pick choice) {
    if (!awaitsPick() || (choice == Swap2Pick::PlaceTwo && stage_ != Swap2Stage::FirstChoice)) {
        return false;
    }
    paused_ = paused_ && origin_ == Origin::Watched;
    if (choice == Swap2Pick::PlaceTwo) {
        stage_ = Swap2Stage::PlaceTwo;
        return true;
    }
    if (actor() != (choice == Swap2Pick::TakeX ? Mark::X : Mark::O)) {
        std::swap(seats_[0], seats_[1]);
        std::swap(timeLeft_[0], timeLeft_[1]);
        swapped_ = true;
    }
    stage_ = Swap2Stage::None;
    return true;
}

// Until there is a result, the line that is being played is the main line.
void Match::moveFrontierHere() {
    frontier_ = current_;
    frontierEnded_ = ending().has_value();
    if (result_ || origin_ == Origin::Opened) {
        return;
    }
    tree_.promote(current_);
    if (boardEnding_) {
        end(*boardEnding_);
    }
}

void Match::end(Ending ending) {
    goTo(frontier_.value_or(current_));
    frontierEnded_ = true;
    stage_ = Swap2Stage::None;
    paused_ = paused_ && origin_ == Origin::Watched;
    if (!result_ && origin_ != Origin::Opened) {
        counts_ = counts_ && ending.reason != EndReason::Forfeit;
        result_ = ending;
        resultNode_ = current_;
    } else {
        // Playing on has no result of its own, so nothing is left but to study.
        frontier_.reset();
    }
}

bool Match::isPersonsTurnAt(NodeId node) const {
    return seat(stage_ == Swap2Stage::None ? other(tree_[node].mover) : actor()).isPerson();
}

std::optional<NodeId> Match::undoTarget() const {
    if (isStudying() || origin_ == Origin::Watched) {
        return current_ == GameTree::root ? std::nullopt : std::optional(tree_[current_].parent);
    }
    for (NodeId node = current_; node != floor_ && node != GameTree::root;) {
        node = tree_[node].parent;
        if (isPersonsTurnAt(node)) {
            return node;
        }
    }
    return std::nullopt;
}

std::vector<NodeId> Match::undo() {
    const std::optional<NodeId> target = undoTarget();
    if (!target) {
        return {};
    }
    std::vector<NodeId> passed;
    for (NodeId node = current_; node != *target; node = tree_[node].parent) {
        passed.push_back(node);
    }
    const bool takesBack = !isStudying() && origin_ != Origin::Watched;
    goTo(*target);
    if (takesBack) {
        playOn(seats_);
    }
    return passed;
}

std::vector<NodeId> Match::redo() {
    const bool replays = isLive() && !isStudying() && !awaitsPick() && origin_ != Origin::Watched;
    if (replays && stage_ != Swap2Stage::None) {
        const std::optional<NodeId> node = isComputersTurn() ? std::nullopt : next();
        const std::optional<Cell> move = node ? tree_[*node].move : std::nullopt;
        if (!move) {
            return {};
        }
        play(*move);
        return {current_};
    }
    std::vector<NodeId> passed;
    while (const std::optional<NodeId> node = next()) {
        passed.push_back(*node);
        goTo(*node);
        // A line that was only studied may end the game, and must not do so by a redo.
        if (!replays || (boardEnding_ && !result_)) {
            break;
        }
        playOn(seats_);
        if (!isComputersTurn()) {
            break;
        }
    }
    return passed;
}

void Match::goTo(NodeId node) {
    current_ = node;
    lineTip_ = tree_.leadsTo(node, lineTip_) ? lineTip_ : node;
    game_ = tree_.gameAt(node);
    boardEnding_ = endingOf(game_);
}

std::optional<NodeId> Match::next() const {
    NodeId node = lineEnd();
    if (node == current_) {
        return std::nullopt;
    }
    while (tree_[node].parent != current_) {
        node = tree_[node].parent;
    }
    return node;
}

bool Match::needsCopyToPlayOn(const Seats& seats) const {
    if (origin_ == Origin::Opened) {
        return false;
    }
    if (ending()) {
        return true;
    }
    if (origin_ == Origin::SetUp) {
        return false;
    }
    return origin_ != Origin::Played || seats != seats_ || stage_ != Swap2Stage::None ||
           !tree_.leadsTo(floor_, current_);
}

Match Match::copyToPlayOn(std::string id) const {
    Match copy(std::move(id), tree_, Origin::SetUp);
    copy.tree_.info = {};
    copy.tree_.promote(current_);
    copy.goTo(current_);
    return copy;
}

void Match::playOn(const Seats& seats) {
    if (isStudying()) {
        ranFromLoss_ = ranFromLoss_ || isLostAtFrontier();
        noteHelp();
    }
    seats_ = seats;
    outlived_ = result_.has_value();
    if (origin_ == Origin::Opened && resultNode_ == current_) {
        result_.reset();
    }
    moveFrontierHere();
}

bool Match::clockRuns() const {
    // A computer waits while its position is not shown, and so does its clock.
    return clock_.isOn() && isLive() && !result_ && !paused_ && frontier_ != GameTree::root &&
           (!isStudying() || seat(actor()).isPerson());
}

void Match::advanceTo(Time now) {
    const Time spent = std::max(now - now_.value_or(now), Time(0));
    now_ = now;
    if (!clockRuns()) {
        return;
    }
    Time& left = timeLeft_[seatIndex(actor())];
    left = std::max(left - spent, Time(0));
    if (left == Time(0)) {
        end({winFor(other(actor())), EndReason::Time});
    }
}

} // namespace tictactoe
