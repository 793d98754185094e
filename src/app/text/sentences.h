#pragma once

#include "app/game_controller.h"

#include <QCoreApplication>

namespace tictactoe {

// What the status line shows and the screen reader says about the game.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    // Whose turn it is, or the result.
    [[nodiscard]] static QString status(const GameController& controller);
    // As `status`, but a result comes with its line or its reason.
    [[nodiscard]] static QString situation(const GameController& controller);

    [[nodiscard]] static QString move(Cell cell, Mark mark);
    [[nodiscard]] static QString start(const GameController& controller, Start how,
                                       bool streakForfeited);
    [[nodiscard]] static QString refusal(const Board& board, Cell cell, Refusal why);
    [[nodiscard]] static QString step(const GameController& controller,
                                      const std::vector<Cell>& cells, bool forward);
};

} // namespace tictactoe
