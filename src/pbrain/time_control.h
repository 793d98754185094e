#pragma once

#include <chrono>
#include <optional>

namespace tictactoe::pbrain {

// The manager's clocks, and how much of them one move may use.
class TimeControl {
public:
    using Time = std::chrono::milliseconds;

    // Each takes the value of the INFO key: timeout_turn, timeout_match and time_left.
    void setTurnLimit(Time limit) { turnLimit_ = limit; }
    void setMatchLimit(Time limit);
    void setTimeLeft(Time left);

    void startGame();
    // Keeps the match clock for a manager that does not send time_left.
    void spend(Time time);

    // Empty when the manager has set no limit.
    [[nodiscard]] std::optional<Time> timeForMove(int freeCells) const;

private:
    [[nodiscard]] std::optional<Time> timeLeft() const;

    std::optional<Time> turnLimit_;
    std::optional<Time> matchLimit_;
    std::optional<Time> reportedLeft_;
    // Since time_left was reported, or else since the game began.
    Time spent_ = {};
    bool moved_ = false;
};

} // namespace tictactoe::pbrain
