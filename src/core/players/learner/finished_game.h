#pragma once

#include "tictactoe/game.h"

#include <optional>

namespace tictactoe {

// The part of a finished game that can be learned from.
struct FinishedGame {
    // Empty unless the game is won or drawn, or no line is possible in it any more.
    [[nodiscard]] static std::optional<FinishedGame> of(const Game& game);

    // Without the foul that ended the game, if one did: the same marks in another order may be
    // legal, so that position proves nothing.
    Board board;
    std::optional<Mark> winner;
    // From this move on the sides took turns. Before it come set-up marks, or a pass.
    int firstMove = 0;
    // Whether the board itself shows the result.
    bool boardDecides = true;
};

// Whether the marks alone tell whose turn it is, as they do unless a set-up or a pass upset that.
[[nodiscard]] bool marksTellTurn(const Board& board);

} // namespace tictactoe
