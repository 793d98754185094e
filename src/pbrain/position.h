#pragma once

#include "tictactoe/board.h"

#include <vector>

namespace tictactoe::pbrain {

// The marks as the protocol knows them: the engine's and the opponent's, in no fixed turn order.
class Position {
public:
    explicit Position(int size);

    [[nodiscard]] int size() const { return marks_.rules().size(); }
    [[nodiscard]] bool contains(Cell cell) const { return marks_.rules().contains(cell); }
    [[nodiscard]] bool isFree(Cell cell) const { return marks_.isFree(cell); }

    // Needs a free cell.
    void add(Cell cell, bool own);
    // Needs a marked cell.
    void remove(Cell cell);

    // With the engine to move: it is O when the opponent has more marks, and else X.
    // Needs a line length that fits.
    [[nodiscard]] Board board(int lineLength) const;

private:
    // X stands for the engine here.
    Board marks_;
};

} // namespace tictactoe::pbrain
