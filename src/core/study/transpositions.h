#pragma once

#include "core/study/game_tree.h"

// One position can stand in a tree several times: after another order of moves, turned or mirrored.
namespace tictactoe {

// A node that shows a wanted position, once the tree has been given this further turn.
struct Twin {
    NodeId node = GameTree::root;
    Symmetry turn = {};

    friend bool operator==(const Twin&, const Twin&) = default;
};

// Of several, one that the tree goes on from, and then one that needs no turn. In a variant there
// is none.
[[nodiscard]] std::optional<Twin> findPosition(const GameTree& tree, const Board& position);

// A move from the position shown whose result the tree has.
struct Continuation {
    Cell cell;
    Twin result;
};

// The node's own children first. Of moves that only mirror one another, there is one. `position`
// is the node's.
[[nodiscard]] std::vector<Continuation> continuationsOf(const GameTree& tree, NodeId node,
                                                        const Board& position);

} // namespace tictactoe
