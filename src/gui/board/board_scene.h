#pragma once

#include "app/speech/annotations.h"
#include "app/speech/stones.h"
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
    std::vector<Trace> traces = {};
    std::set<Arrow> arrows = {};
    bool moveNumbers = false;
    // A click would play a move, so the cell under the mouse shows a faint mark.
    bool inviting = false;
    // The board's first marks were set up, and have no move numbers.
    int setUpCount = 0;
    // The board's last marks belong to a line that the coach shows, and were not played.
    int previewCount = 0;
    Mood mood = Mood::Playing;
    // Of several small boards in play, the one that the player has chosen.
    std::optional<int> chosenRegion = {};
    // How much of the last mark and of the winning lines is drawn yet, from 0 to 1.
    double markProgress = 1;
    double lineProgress = 1;
    // The look in which the program speaks as the scene is made.
    bool stones = showsStones();

    [[nodiscard]] bool hasStones() const { return stones && canHaveStones(board.rules()); }
    // How many marks are really on the board.
    [[nodiscard]] int realCount() const { return board.moveCount() - previewCount; }
    [[nodiscard]] Board realBoard() const;
    // Neither a set-up mark nor one of a preview.
    [[nodiscard]] std::optional<Cell> lastMove() const;
    [[nodiscard]] bool isLastMove(Cell cell) const { return lastMove() == cell; }
    [[nodiscard]] bool invites(Cell cell) const;
    [[nodiscard]] bool isWinning(Cell cell) const;
    [[nodiscard]] bool linesLose() const;
    // In a finished game, the marks that did not win it step back.
    [[nodiscard]] bool isFaded(Cell cell) const;
    // What a screen reader calls the cell.
    [[nodiscard]] QString nameOf(Cell cell) const;
};

} // namespace tictactoe
