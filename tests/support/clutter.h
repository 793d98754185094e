#pragma once

#include "support/boards.h"

namespace tictactoe {

// The same marks in the top rows of 100×100, where the clutter below leaves them room.
inline Board onLargestBoard(const Board& small) {
    Board board(rulesOf(100, small.rules().lineLength()));
    for (const Cell cell : small.moves()) {
        board.play({cell.row + 5, cell.column + 42});
    }
    return board;
}

// The marks of a board, after these others.
inline Board among(const Board& board, const std::vector<Cell>& own,
                   const std::vector<Cell>& rival) {
    Board cluttered(board.rules());
    for (const Mark mark : {board.toMove(), other(board.toMove())}) {
        for (const Cell cell : mark == board.toMove() ? own : rival) {
            cluttered.setToMove(mark);
            cluttered.play(cell);
        }
    }
    for (const Cell cell : board.moves()) {
        cluttered.setToMove(board.holds(cell, Mark::X) ? Mark::X : Mark::O);
        cluttered.play(cell);
    }
    cluttered.setToMove(board.toMove());
    return cluttered;
}

// Needs 100×100 with nothing below row 25, and at most 32 closed threes a side.
inline Board withSpareThrees(const Board& board, int count) {
    std::array<std::vector<Cell>, 2> marks;
    for (int index = 0; index < count; ++index) {
        for (const int side : {0, 1}) {
            const int place = side == 0 ? index : 63 - index;
            const Cell end{30 + 9 * (place / 8), 5 + 12 * (place % 8)};
            marks[side].push_back(end);
            for (const int step : {1, 2, 3}) {
                marks[1 - side].push_back({end.row, end.column + step});
            }
        }
    }
    return among(board, marks[0], marks[1]);
}

// The same with at most 40 lone marks a side.
inline Board withScatteredMarks(const Board& board, int count) {
    std::array<std::vector<Cell>, 2> marks;
    for (int place = 0; place < 2 * count; ++place) {
        marks[place % 2].push_back({30 + 9 * (place / 10), 5 + 10 * (place % 10)});
    }
    return among(board, marks[0], marks[1]);
}

} // namespace tictactoe
