#pragma once

#include "tictactoe/board.h"

#include <array>

namespace tictactoe {

// Tries every start and direction, and shares no code with the real detection.
template <typename Fits> bool naiveAnyLine(Rules rules, Fits fits) {
    constexpr std::array<Cell, 4> strides = {{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
    for (int row = 0; row < rules.size(); ++row) {
        for (int column = 0; column < rules.size(); ++column) {
            for (const Cell stride : strides) {
                int length = 0;
                for (Cell cell{row, column}; rules.contains(cell) && fits(cell);
                     cell = {cell.row + stride.row, cell.column + stride.column}) {
                    if (++length == rules.lineLength()) {
                        return true;
                    }
                }
            }
        }
    }
    return false;
}

inline bool naiveHasLine(const Board& board, Mark mark) {
    return naiveAnyLine(board.rules(), [&](Cell cell) { return board.at(cell) == mark; });
}

inline bool naiveWouldWin(const Board& board, Cell tried, Mark mark) {
    return naiveAnyLine(board.rules(),
                        [&](Cell cell) { return cell == tried || board.at(cell) == mark; });
}

inline bool naiveLinePossible(const Board& board) {
    return naiveAnyLine(board.rules(), [&](Cell cell) { return board.at(cell) != Mark::X; }) ||
           naiveAnyLine(board.rules(), [&](Cell cell) { return board.at(cell) != Mark::O; });
}

} // namespace tictactoe
