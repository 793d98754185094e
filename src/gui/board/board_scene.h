#pragma once

#include "app/annotations.h"
#include "tictactoe/board.h"

#include <QCoreApplication>

namespace tictactoe {

// Everything that a board widget shows.
struct BoardScene {
    Q_DECLARE_TR_FUNCTIONS(BoardScene)

public:
    Board board{};
    std::vector<Line> winningLines = {};
    Annotations notes = {};
    bool moveNumbers = false;
    // A click would play a move, so the cell under the mouse shows a faint mark.
    bool inviting = false;
    // How much of the last mark and of the winning lines is drawn yet, from 0 to 1.
    double markProgress = 1;
    double lineProgress = 1;

    [[nodiscard]] bool isLastMove(Cell cell) const {
        return !board.moves().empty() && board.moves().back() == cell;
    }
    [[nodiscard]] bool isWinning(Cell cell) const;
    // What a screen reader calls the cell.
    [[nodiscard]] QString nameOf(Cell cell) const;
};

} // namespace tictactoe
