#pragma once

#include <chrono>
#include <optional>

namespace tictactoe::pbrain {

// The manager's clocks, and how much of them one move may use.
class TimeControl {
public:
    using Time = std::chrono::milliseconds;
    using Span = std::chrono::microseconds;

    // Each takes the value of the INFO key: timeout_turn, timeout_match and time_left.
    void setTurnLimit(Time limit) { turnLimit_ = limit; }
    void setMatchLimit(Time limit);
    void setTimeLeft(Time left);

    void startGame();
    // All that a move took, from its request to its reply. It keeps the match clock for a manager
    // that does not send time_left.
    void spend(Span time, bool searched = true);

    // Empty when the manager has set no limit.
    [[nodiscard]] std::optional<Time> timeForMove(int freeCells) const;
    // The most that a move in doubt may take. It is more only where the match clock is the limit.
    [[nodiscard]] std::optional<Time> timeForHardMove(int freeCells) const;
    // False when even the shortest searches would not last until the board is full.
    [[nodiscard]] bool affordsSearch(int freeCells) const;

private:
    [[nodiscard]] std::optional<Time> timeForShares(int freeCells, int shares) const;
    [[nodiscard]] std::optional<Span> timeLeft() const;
    [[nodiscard]] Span keptForLastMoves(int freeCells) const;

    std::optional<Time> turnLimit_;
    std::optional<Time> matchLimit_;
    std::optional<Time> reportedLeft_;
    // Since time_left was reported, or else since the game began.
    Span spent_ = {};
    bool moved_ = false;
    // These three are of the present game.
    int movesMade_ = 0;
    Span fullClock_ = {};
    Span latestSearch_ = {};
};

} // namespace tictactoe::pbrain
