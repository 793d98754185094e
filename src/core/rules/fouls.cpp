#include "core/rules/fouls.h"

#include "core/rules/winning.h"

namespace tictactoe {

std::vector<Cell> forbiddenCells(const Board& board) {
    const Rules rules = board.rules();
    if (!canFoul(rules, Mark::X)) {
        return {};
    }
    // Every three, four or overline has a second mark within two steps.
    std::vector<bool> isNear(static_cast<std::size_t>(rules.cellCount()));
    for (const Cell mark : board.moves()) {
        if (!board.holds(mark, Mark::X)) {
            continue;
        }
        for (const Direction direction : allDirections) {
            for (const int steps : {-2, -1, 1, 2}) {
                if (const Cell cell = step(mark, direction, steps); board.isFree(cell)) {
                    isNear[static_cast<std::size_t>(rules.indexOf(cell))] = true;
                }
            }
        }
    }
    std::vector<Cell> cells;
    for (int index = 0; index < rules.cellCount(); ++index) {
        if (isNear[static_cast<std::size_t>(index)] && board.foulAt(rules.cellAt(index), Mark::X)) {
            cells.push_back(rules.cellAt(index));
        }
    }
    return cells;
}

} // namespace tictactoe
