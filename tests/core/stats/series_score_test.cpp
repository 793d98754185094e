#include "core/stats/series_score.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(SeriesScore, HasAMarginThatShrinksWithGamesAndDrawsButIsNeverNone) {
    EXPECT_EQ(seriesScoreOf(50, 0, 50), (SeriesScore{50, 10}));
    EXPECT_EQ(seriesScoreOf(5000, 0, 5000), (SeriesScore{50, 1}));
    EXPECT_EQ(seriesScoreOf(20, 70, 10), (SeriesScore{55, 6}));
    EXPECT_EQ(seriesScoreOf(2, 0, 0), (SeriesScore{100, 66}));
}

} // namespace
} // namespace tictactoe
