#include "core/search/move_picker.h"

#include "core/search/threats.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe::search {
namespace {

constexpr int fullHistory = 4096;
constexpr int meritBound = 30000;
constexpr int meritShift = 16;

int historyChange(int depth) {
    return std::clamp(depth, onePly / 2, fullHistory / 4);
}

} // namespace

MoveOrder::MoveOrder(const Position& position, const Prior& prior, const Tuning& tuning)
    : position_(position), prior_(prior), tuning_(tuning), plies_(maxPly) {
    forget();
}

void MoveOrder::forget() {
    for (int side = 0; side < 2; ++side) {
        history_[side].assign(position_.spotCount(), 0);
        counters_[side].assign(position_.spotCount(), noSpot);
    }
    for (Ply& ply : plies_) {
        ply.killer = noSpot;
    }
}

void MoveOrder::addToHistory(Spot spot, int change) {
    std::int16_t& value = history_[sideOf(position_.toMove())][spot];
    value = static_cast<std::int16_t>(value + change - value * std::abs(change) / fullHistory);
}

void MoveOrder::reward(Spot spot, int depth) {
    addToHistory(spot, historyChange(depth));
    plies_[position_.ply()].killer = spot;
    counters_[sideOf(position_.toMove())][position_.lastMove()] = spot;
}

void MoveOrder::punish(Spot spot, int depth) {
    addToHistory(spot, -historyChange(depth));
}

void MoveOrder::rateSpots(Spot leftOut) {
    const int side = sideOf(position_.toMove());
    const bool defending = facesOpenThree(position_);
    const Spot counter = counters_[side][position_.lastMove()];
    Ply& ply = plies_[position_.ply()];
    ply.moves.resize(spots_.size());
    std::size_t count = 0;
    for (const Spot spot : spots_) {
        const int merit = prior_.of(spot, defending) +
                          history_[side][spot] * tuning_.historyWeight / fullHistory +
                          (spot == ply.killer ? tuning_.killerBonus : 0) +
                          (spot == counter ? tuning_.counterBonus : 0);
        ply.moves[count] = merit << meritShift | spot;
        count += static_cast<std::size_t>(spot != leftOut);
    }
    ply.moves.resize(count);
}

MovePicker::MovePicker(MoveOrder& order, Spot hashMove)
    : order_(order), moves_(order.plies_[order.position_.ply()].moves), hashMove_(hashMove),
      stage_(hashMove == noSpot ? Stage::Listing : Stage::HashMove), bestMerit_(-meritBound) {}

PickedMove MovePicker::next() {
    if (stage_ == Stage::HashMove) {
        stage_ = Stage::Listing;
        return {hashMove_};
    }
    if (stage_ == Stage::Listing) {
        stage_ = Stage::Picking;
        listMoves(order_.position_, order_.spots_);
        order_.rateSpots(hashMove_);
        if (hashMove_ != noSpot) {
            bestMerit_ = order_.prior_.of(hashMove_, facesOpenThree(order_.position_));
        }
    }
    if (moves_.empty()) {
        return {};
    }
    // Few moves are ever asked for, so a sort would be wasted.
    std::int32_t best = moves_.front();
    for (const std::int32_t move : moves_) {
        best = std::max(best, move);
    }
    *std::find(moves_.begin(), moves_.end(), best) = moves_.back();
    moves_.pop_back();
    const int merit = best >> meritShift;
    bestMerit_ = std::max(bestMerit_, merit);
    return {static_cast<Spot>(best), bestMerit_ - merit};
}

void MovePicker::widen() {
    order_.spots_.clear();
    addRemoteMoves(order_.position_, order_.spots_);
    order_.rateSpots(hashMove_);
}

} // namespace tictactoe::search
