#include "core/match/match.h"

#include "core/rules/windows.h"

#include <algorithm>

// What counts, what costs a streak, and what is kept.

namespace tictactoe {
namespace {

constexpr int movesWorthKeeping = 10;

} // namespace

void Match::noteHelp() {
    assisted_ = assisted_ || !result_;
}

void Match::noteHint() {
    noteHelp();
    hintedAtStart_ = hintedAtStart_ || current_ == GameTree::root;
}

bool Match::noteHelpWith(const Board& other) {
    if (assisted_ || !frontier_ || other.rules() != rules()) {
        return false;
    }
    const Game own = tree_.gameAt(*frontier_);
    const std::vector<Cell>& moves = own.board().moves();
    assisted_ = !moves.empty() && std::all_of(moves.begin(), moves.end(), [&](Cell cell) {
        return other.at(cell) == own.board().at(cell);
    });
    return assisted_;
}

void Match::follow(const Match& previous) {
    if (previous.hintedAtStart_ && previous.tree_[GameTree::root].children.empty() &&
        previous.tree_.start() == tree_.start()) {
        noteHint();
    }
}

bool Match::helpWouldCost() const {
    return counts() && !assisted_ && personsMark();
}

std::optional<Matchup> Match::matchup() const {
    if (origin_ != Origin::Played) {
        return std::nullopt;
    }
    const std::optional<Mark> side = personsMark();
    if (!side) {
        return Matchup{{rules()}};
    }
    const Seat& rival = seat(other(*side));
    if (rival.kind != Seat::Kind::BuiltIn) {
        return std::nullopt;
    }
    return Matchup{Rival::make(rules(), rival.opponent, rival.strength), *side};
}

std::optional<GameScore> Match::score() const {
    const std::optional<Matchup> pair = matchup();
    if (!counts_ || !result_ || !pair) {
        return std::nullopt;
    }
    // A draw that was not played out must not be a cheap way to a long streak.
    return GameScore{*pair, result_->outcome, assisted_ || result_->reason == EndReason::Agreement};
}

// Whether the computer could win with its next move, whatever the person did.
bool Match::isLostAtFrontier() const {
    const std::optional<Mark> side = personsMark();
    if (!counts() || !side || !frontier_) {
        return false;
    }
    const Game game = tree_.gameAt(*frontier_);
    const Board& position = game.board();
    return position.toMove() == *side ? losesNextMove(position)
                                      : !winningCells(position, position.toMove()).empty();
}

std::optional<Rival> Match::forfeitsStreak() const {
    const std::optional<Matchup> pair = matchup();
    if (!pair || !counts() || (!ranFromLoss_ && !isLostAtFrontier())) {
        return std::nullopt;
    }
    return pair->rival;
}

bool Match::isOwnUnfinished() const {
    return origin_ == Origin::Played && !result_ && !archived_;
}

// In any of its lines, since the main line may be a short one that was started over.
bool Match::isLong() const {
    for (NodeId node = tree_.idLimit() - 1; node != GameTree::root; --node) {
        if (tree_[node].number >= movesWorthKeeping) {
            return true;
        }
    }
    return false;
}

bool Match::isResumable() const {
    return isOwnUnfinished() && !tree_[GameTree::root].children.empty();
}

bool Match::isWorthKeeping() const {
    return isOwnUnfinished() && isLong();
}

bool Match::belongsInHistory() const {
    if (archived_) {
        return edited_;
    }
    if (result_ && result_->reason == EndReason::Forfeit && resultNode_ == GameTree::root) {
        // An engine that never moved has left no game.
        return false;
    }
    switch (origin_) {
    case Origin::Played:
        return result_ || isLong();
    case Origin::Watched:
        return result_.has_value();
    case Origin::Puzzle:
        return false;
    case Origin::Opened:
    case Origin::SetUp:
        break;
    }
    return edited_;
}

} // namespace tictactoe
