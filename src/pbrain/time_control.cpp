#include "pbrain/time_control.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tictactoe::pbrain {
namespace {

using namespace std::chrono_literals;
using Time = TimeControl::Time;

constexpr Time unlimitedClock{std::numeric_limits<std::int32_t>::max()};

// Most games are decided within this many more moves of ours. As each move takes a share of what
// is left, a longer game gets faster but does not run out.
constexpr int movesToPlanFor = 20;

// Kept back for the pipe, the scheduler and the search's last look at the clock.
Time lessReserve(Time limit) {
    limit = std::clamp(limit, 0ms, unlimitedClock);
    return std::max(limit - std::min(2ms + limit / 32, 200ms), 0ms);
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
}

void TimeControl::spend(Time time) {
    spent_ += time;
    moved_ = true;
}

std::optional<Time> TimeControl::timeLeft() const {
    const std::optional<Time> clock = reportedLeft_ ? reportedLeft_ : matchLimit_;
    if (!clock || *clock >= unlimitedClock) {
        return std::nullopt;
    }
    return std::max(*clock, spent_) - spent_;
}

std::optional<Time> TimeControl::timeForMove(int freeCells) const {
    std::optional<Time> limit = turnLimit_;
    if (const std::optional<Time> left = timeLeft()) {
        const Time share = *left / std::clamp(freeCells / 2 + 1, 2, movesToPlanFor);
        limit = std::min(limit.value_or(share), share);
    }
    return limit ? std::optional(lessReserve(*limit)) : std::nullopt;
}

} // namespace tictactoe::pbrain
