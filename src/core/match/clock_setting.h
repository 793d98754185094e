#pragma once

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

} // namespace tictactoe
