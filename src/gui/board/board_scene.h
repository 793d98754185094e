#pragma once

#include "app/annotations.h"
#include "tictactoe/board.h"

#include <QCoreApplication>

namespace tictactoe {

// Everything that a board widget shows.
struct BoardScene {
    Q_DECLARE_TR_FUNCTIONS(BoardScene)

public:
    // How a finished game ended for the person at the screen. Between two people it is won.
    enum class Mood : std::uint8_t { Playing, Won, Lost, Drawn };

    Board board{};
    std::vector<Line> winningLines = {};
    Annotations notes = {};
    bool moveNumbers = false;
    // A click would play a move, so the cell under the mouse shows a faint mark.
    bool inviting = false;
    // The board's first marks were set up, and have no move numbers.
    int setUpCount = 0;
    // The board's last marks belong to a line of the analysis, and were not played.
    int previewCount = 0;
    Mood mood = Mood::Playing;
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
