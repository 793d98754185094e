#pragma once

#include "core/match/match.h"

namespace tictactoe {

// Two people on 100×100 with ten in a row, where up to 9,000 moves end nothing.
inline Match longGame(const std::string& id, int moves) {
    const Rules rules = Rules::make(100, 10).value_or(Rules());
    std::array<std::vector<Cell>, 2> cells;
    for (int index = 0; index < rules.cellCount(); ++index) {
        const Cell cell = rules.cellAt(index);
        cells.at((cell.row + cell.column / 2) % 2).push_back(cell);
    }
    Match match(id, {.rules = rules});
    for (int move = 0; move < moves; ++move) {
        match.move(cells.at(move % 2).at(move / 2));
    }
    return match;
}

} // namespace tictactoe
