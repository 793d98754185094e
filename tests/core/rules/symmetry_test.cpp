#include "core/rules/symmetry.h"

#include <gmock/gmock.h>

#include <vector>

namespace tictactoe {
namespace {

TEST(Symmetry, GivesACellAndAStepTheirEightImages) {
    std::vector<Cell> cells;
    for (const Symmetry symmetry : allSymmetries) {
        const Cell from = symmetry.imageOf({0, 1}, 5);
        const Cell to = symmetry.imageOf({1, 3}, 5);
        EXPECT_EQ(symmetry.imageOfStep({1, 2}), (Cell{to.row - from.row, to.column - from.column}));
        cells.push_back(from);
    }
    EXPECT_THAT(cells, testing::ElementsAre(Cell{0, 1}, Cell{4, 1}, Cell{0, 3}, Cell{4, 3},
                                            Cell{1, 0}, Cell{1, 4}, Cell{3, 0}, Cell{3, 4}));
}

} // namespace
} // namespace tictactoe
