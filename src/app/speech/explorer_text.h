#pragma once

#include "app/speech/annotations.h"
#include "core/explorer/position_index.h"

#include <QCoreApplication>

namespace tictactoe {

// What the library's games played in a position.
class ExplorerText {
    Q_DECLARE_TR_FUNCTIONS(ExplorerText)

public:
    // What stands for that row's move on the board. Empty for the rarer moves.
    [[nodiscard]] static QString letter(int row);
    [[nodiscard]] static QString place(Rules rules, const ExploredMove& move);
    // How often it was played, and how that went.
    [[nodiscard]] static QString move(const Board& position, const ExploredMove& move);
    [[nodiscard]] static QString count(const Exploration& exploration);
    // The count, and the commonest move.
    [[nodiscard]] static QString summary(const Board& position, const Exploration& exploration);
    // An author's own label stays.
    static void note(Annotations& notes, const Exploration& exploration);
};

} // namespace tictactoe
