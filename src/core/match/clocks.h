#pragma once

#include "core/match/seat.h"

#include <algorithm>
#include <chrono>

namespace tictactoe {

// Each side's time for the game, and what each of its moves adds.
struct ClockSetting {
    // Zero for a game without clocks.
    std::chrono::seconds base{0};
    std::chrono::seconds increment{0};

    [[nodiscard]] bool isOn() const { return base.count() > 0; }
    // A tenth of the time, but from 10 to 60 seconds: long enough to hear the warning and act.
    [[nodiscard]] bool isLow(std::chrono::milliseconds left) const {
        return left <= std::clamp(base / 10, std::chrono::seconds(10), std::chrono::seconds(60));
    }

    friend bool operator==(const ClockSetting&, const ClockSetting&) = default;
};

// Both sides' clocks. The time is an argument, so that tests can make it pass.
struct Clocks {
    using Time = std::chrono::milliseconds;

    ClockSetting setting = {};
    // Indexed by Mark.
    std::array<Time, 2> times = {setting.base, setting.base};
    // The number of the furthest move that was played, so that a move that is taken back and made
    // again earns no second increment. The first move earns none.
    int paidMoves = 1;
    std::optional<Time> lastReading = {};

    [[nodiscard]] Time left(Mark mark) const { return times.at(seatIndex(mark)); }

    // Takes the time since the last call from the clock that is running, if one is.
    void advanceTo(Time now, std::optional<Mark> running) {
        const Time spent = std::max(now - lastReading.value_or(now), Time(0));
        lastReading = now;
        if (running) {
            times.at(seatIndex(*running)) = std::max(left(*running) - spent, Time(0));
        }
    }

    void payFor(int moveNumber, Mark mover) {
        if (moveNumber > paidMoves) {
            paidMoves = moveNumber;
            times.at(seatIndex(mover)) += setting.increment;
        }
    }
};

} // namespace tictactoe
