#pragma once

#include "tictactoe/board.h"

namespace tictactoe {

// The same position and side to move, but for what is on one cell.
[[nodiscard]] inline Board withCell(const Board& board, Cell changed, std::optional<Mark> content) {
    Board result(board.rules());
    const auto put = [&](Cell cell, std::optional<Mark> mark) {
        if (mark) {
            result.setToMove(*mark);
            result.play(cell);
        }
    };
    for (const Cell cell : board.moves()) {
        put(cell, cell == changed ? std::nullopt : board.at(cell));
    }
    put(changed, content);
    result.setToMove(board.toMove());
    return result;
}

} // namespace tictactoe
