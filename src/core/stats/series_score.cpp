#include "core/stats/series_score.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {

SeriesScore seriesScoreOf(int wins, int draws, int losses) {
    const double games = wins + draws + losses;
    // Two wins and two losses are imagined, so that a few like results do not seem certain.
    const double mean = (wins + 2 + draws / 2.0) / (games + 4);
    const double variance = (wins + 2 + draws / 4.0) / (games + 4) - mean * mean;
    const double margin = std::min(1.96 * std::sqrt(variance / games), 1.0);
    return {static_cast<int>(std::lround(100 * (wins + draws / 2.0) / games)),
            static_cast<int>(std::ceil(100 * margin))};
}

} // namespace tictactoe
