#pragma once

#include <chrono>

namespace tictactoe {

// Each side's time for the game, and what each of its moves adds.
struct ClockSetting {
    // Zero for a game without clocks.
    std::chrono::seconds base{0};
    std::chrono::seconds increment{0};

    [[nodiscard]] bool isOn() const { return base.count() > 0; }

    friend bool operator==(const ClockSetting&, const ClockSetting&) = default;
};

} // namespace tictactoe
