#include "core/engine/search/ratings.h"

#include "core/engine/search/main_line.h"
#include "core/engine/search/threats.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe::search {
namespace {

void sortBestFirst(std::vector<ScoredSpot>& moves) {
    std::stable_sort(moves.begin(), moves.end(),
                     [](ScoredSpot left, ScoredSpot right) { return left.score > right.score; });
}

Verdict verdictOf(int provedScore) {
    return {provedScore > 0 ? Result::Win : Result::Loss, provedWin - std::abs(provedScore)};
}

} // namespace

Ratings::Ratings(SearchState& state, const RootMoves& moves, const Deepening& deepening,
                 const Effort& effort, const Helpers& helpers, int count,
                 const SearchLimits& limits)
    : state_(state), moves_(moves), deepening_(deepening), effort_(effort), helpers_(helpers),
      limits_(limits), count_(static_cast<std::size_t>(count)) {
    if (limits.fillRows && !moves.settled && moves.spots.size() < count_) {
        findHopelessMoves();
    }
}

// Takes those that a person would be most likely to try.
void Ratings::findHopelessMoves() {
    Position& position = state_.position;
    std::vector<ScoredSpot> others;
    for (int index = 0; index < position.spotCount(); ++index) {
        const auto spot = static_cast<Spot>(index);
        if (position.at(spot) == Content::Free && !position.isForbidden(spot) &&
            std::ranges::count(limits_.leftOut, position.cellOf(spot)) == 0 &&
            std::find(moves_.spots.begin(), moves_.spots.end(), spot) == moves_.spots.end()) {
            others.push_back({spot, state_.prior.view().of(spot)});
        }
    }
    sortBestFirst(others);
    for (const ScoredSpot other : others) {
        const TrialMove move(position, other.spot);
        if (const int reply = evidentScore(position); reply > 0) {
            hopeless_.push_back({other.spot, -reply});
        }
        if (moves_.spots.size() + hopeless_.size() == count_) {
            return;
        }
    }
}

// The best move's rating stands for the position, which is not lost while moves remain untried.
RatedMove Ratings::rate(ScoredSpot move) const {
    const Cell cell = state_.position.cellOf(move.spot);
    if (moves_.settled) {
        const Verdict verdict = *moves_.settled == 0 ? Verdict{} : verdictOf(*moves_.settled);
        return {cell, *moves_.settled, verdict, {cell}};
    }
    if (limits_.provedWin && limits_.provedWin->cell == cell &&
        limits_.provedWin->score == move.score) {
        return *limits_.provedWin;
    }
    const int score = moves_.complete ? move.score : withoutProofOfLoss(move.score);
    const Position& position = state_.position;
    RatedMove rated{cell, score, {}, mainLine(state_.position, state_.table, move.spot, score)};
    if (std::abs(score) >= minProved) {
        // Nothing puts off a five or a double four.
        if (std::abs(score) < winIn(3)) {
            rated.score = delayed(
                score, position.spareCount(score > 0 ? position.waiting() : position.toMove()));
        }
        rated.proof = verdictOf(rated.score);
    }
    return rated;
}

SearchProgress Ratings::now() const {
    std::vector<ScoredSpot> best;
    for (const Deepening::Move& move : deepening_.moves()) {
        if (best.size() < count_) {
            best.push_back({move.spot, move.score});
        }
    }
    best.insert(best.end(), hopeless_.begin(), hopeless_.end());
    sortBestFirst(best);
    SearchProgress progress{deepening_.depth(), effort_.nodes() + helpers_.nodes()};
    for (const ScoredSpot move : best) {
        progress.lines.push_back(rate(move));
    }
    return progress;
}

} // namespace tictactoe::search
