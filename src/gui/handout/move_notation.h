#pragma once

#include "core/study/game_tree.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace tictactoe {

// Moves as a book writes them.
class MoveNotation {
    Q_DECLARE_TR_FUNCTIONS(MoveNotation)

public:
    // "5. h8?!", or a pass.
    [[nodiscard]] static QString of(const GameTree& tree, NodeId id);
    // "h8 – i9 – j7".
    [[nodiscard]] static QString of(Rules rules, const std::vector<Cell>& moves);
    // How to read a cell. Empty where it has a letter and a number.
    [[nodiscard]] static QString key(Rules rules);
};

} // namespace tictactoe
