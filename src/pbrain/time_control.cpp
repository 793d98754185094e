#include "pbrain/time_control.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tictactoe::pbrain {
namespace {

using namespace std::chrono_literals;
using Time = TimeControl::Time;
using Span = TimeControl::Span;

constexpr Time unlimitedClock{std::numeric_limits<std::int32_t>::max()};

// Most games are decided within this many more moves of ours. One that has lasted longer is
// planned to last as long again.
constexpr int movesToPlanFor = 20;
constexpr int sharesForHardMove = 4;

// What the manager's clock counts and ours cannot: the pipes, and waking up.
constexpr Span unseenPerMove = 100us;
// Enough for a move without a search, on the largest board.
constexpr Span quickMoveCost = 250us;
// A search with no time at all still has to read the board.
constexpr Span dearestShortSearch = 10ms;

// Kept back for the pipe, the scheduler and the search's last look at the clock.
Time lessReserve(Time limit) {
    limit = std::clamp(limit, 0ms, unlimitedClock);
    return std::max(limit - std::min(2ms + limit / 32, 200ms), 0ms);
}

int ownMovesToFill(int freeCells) {
    return freeCells / 2 + 1;
}

} // namespace

void TimeControl::setMatchLimit(Time limit) {
    matchLimit_ = limit == 0ms ? std::nullopt : std::optional(limit);
}

void TimeControl::setTimeLeft(Time left) {
    reportedLeft_ = left;
    spent_ = {};
    moved_ = false;
}

void TimeControl::startGame() {
    // A time_left sent just before START is meant for the new game.
    if (moved_) {
        reportedLeft_.reset();
    }
    spent_ = {};
    moved_ = false;
    movesMade_ = 0;
    fullClock_ = {};
    latestSearch_ = {};
}

void TimeControl::spend(Span time, bool searched) {
    fullClock_ = std::max(fullClock_, timeLeft().value_or(0us));
    spent_ += time + unseenPerMove;
    moved_ = true;
    ++movesMade_;
    if (searched) {
        latestSearch_ = time;
    }
}

std::optional<Span> TimeControl::timeLeft() const {
    const std::optional<Time> clock = reportedLeft_ ? reportedLeft_ : matchLimit_;
    if (!clock || *clock >= unlimitedClock) {
        return std::nullopt;
    }
    return std::max<Span>(std::max(*clock, 0ms), spent_) - spent_;
}

// Never so much that a short game on a large board is played without a search.
Span TimeControl::keptForLastMoves(int freeCells) const {
    const Span full = std::max(fullClock_, timeLeft().value_or(0us));
    const Span margin = std::min<Span>(full / 32, 100ms);
    return std::min(quickMoveCost * ownMovesToFill(freeCells) + margin, full * 2 / 3);
}

std::optional<Time> TimeControl::timeForMove(int freeCells) const {
    return timeForShares(freeCells, 1);
}

std::optional<Time> TimeControl::timeForHardMove(int freeCells) const {
    return timeForShares(freeCells, sharesForHardMove);
}

std::optional<Time> TimeControl::timeForShares(int freeCells, int shares) const {
    std::optional<Time> limit = turnLimit_;
    if (const std::optional<Span> left = timeLeft()) {
        const int moves =
            std::clamp(ownMovesToFill(freeCells), 2, std::max(movesToPlanFor, movesMade_));
        const Time share = std::chrono::floor<Time>((*left - keptForLastMoves(freeCells)) / moves) *
                           std::min(shares, moves / 2);
        limit = std::min(limit.value_or(share), share);
    }
    return limit ? std::optional(lessReserve(*limit)) : std::nullopt;
}

bool TimeControl::affordsSearch(int freeCells) const {
    const std::optional<Span> left = timeLeft();
    // Once the clock has run out, haste saves nothing.
    if (!left || *left == 0us || latestSearch_ + unseenPerMove <= quickMoveCost) {
        return true;
    }
    return *left > keptForLastMoves(freeCells) + 2 * std::min(latestSearch_, dearestShortSearch);
}

} // namespace tictactoe::pbrain
