#pragma once

#include "core/formats/markup.h"
#include "core/study/game_tree.h"

#include <QString>

#include <map>
#include <vector>

namespace tictactoe {

// A block of cells, corners included.
struct Crop {
    Cell topLeft;
    Cell bottomRight;

    [[nodiscard]] static Crop whole(Rules rules);
    // From any two opposite corners.
    [[nodiscard]] static Crop between(Cell first, Cell second);
    // With two more cells on each side. Without cells, the middle of the board.
    [[nodiscard]] static Crop around(const std::vector<Cell>& cells, Rules rules);

    [[nodiscard]] bool contains(Cell cell) const;

    friend bool operator==(const Crop&, const Crop&) = default;
};

// Which moves carry their number.
struct MoveNumbering {
    // 0 for none.
    int from = 1;
    // The first of them is then shown as 1.
    bool restarts = false;
};

// A position as it is to be printed.
struct Diagram {
    Board board;
    Crop crop = Crop::whole(board.rules());
    std::vector<Line> winningLines = {};
    std::map<Cell, int> numbers = {};
    Markup markup = {};
    QString caption = {};

    // As the tree is turned, with its author's letters, signs and arrows.
    [[nodiscard]] static Diagram of(const GameTree& tree, NodeId node,
                                    MoveNumbering numbering = {});

    // Those with a mark or with markup.
    [[nodiscard]] std::vector<Cell> cellsInUse() const;
};

} // namespace tictactoe
