#pragma once

#include "core/study/game_tree.h"

// What was done to a tree, in a form that suits any tree of the same content, whatever its ids.
namespace tictactoe {

struct ChildEntry {
    // Among the children before the change. Empty for a new one.
    std::optional<int> formerPlace = {};
    std::optional<Cell> move = {};
    // Who moves after a set-up. Empty for any other node.
    std::optional<Mark> toMoveAfterSetUp = {};
    std::string label = {};
};

struct NodeChange {
    // The root's is 0. The node is a child of the latest one before it that is less deep.
    int depth = 0;
    // Among its parent's children, as they are by now.
    int place = 0;
    // Empty for a node that only leads to a change. Its children then stay too.
    std::optional<Note> note = {};
    std::vector<ChildEntry> children = {};
};

struct TreeChanges {
    Rules rules = {};
    GameInfo info = {};
    // Depth first, from the root.
    std::vector<NodeChange> nodes = {};
};

// Both must be as stored. Empty unless `after` grew out of `before`, by at most so many nodes.
[[nodiscard]] std::optional<TreeChanges>
changesBetween(const GameTree& before, const GameTree& after, std::size_t mostNodes);

// False if they do not fit the tree, which then has only the first of them.
[[nodiscard]] bool applyChanges(GameTree& tree, const TreeChanges& changes);

} // namespace tictactoe
