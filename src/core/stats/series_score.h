#pragma once

namespace tictactoe {

// In whole percent, with a draw as half a win.
struct SeriesScore {
    int percent = 0;
    // In 19 series of 20, the true score lies within this of it.
    int margin = 0;

    friend bool operator==(SeriesScore, SeriesScore) = default;
};

// Needs a game.
[[nodiscard]] SeriesScore seriesScoreOf(int wins, int draws, int losses);

} // namespace tictactoe
