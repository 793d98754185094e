#pragma once

#include "core/study/game_tree.h"

#include <functional>
#include <vector>

namespace tictactoe {

// Where each move of a tree stands on a score sheet. As in books, a move's variations come right
// after it, indented, and its line goes on below them.
class MoveSheet {
public:
    struct Slot {
        NodeId node = GameTree::root;
        int row = 0;
        int column = 0;
        // 0 on the main line.
        int depth = 0;
        bool startsVariation = false;
        // How many other moves there are in its place, unless it is one of those itself.
        int variations = 0;
        bool isFolded = false;
    };

    MoveSheet() = default;
    // Where the moves after a node are folded, it has only one of them: that on the way to
    // `lineEnd`, or else the first. So a huge tree costs no more than is unfolded of it.
    MoveSheet(const GameTree& tree, int columns, NodeId lineEnd,
              const std::function<bool(NodeId parent)>& isFolded);

    // By row, and then by column.
    [[nodiscard]] const std::vector<Slot>& places() const { return places_; }
    [[nodiscard]] int rowCount() const { return places_.empty() ? 0 : places_.back().row + 1; }
    // The index of the first place in or below this row.
    [[nodiscard]] std::size_t firstFrom(int row) const;

private:
    std::vector<Slot> places_;
};

} // namespace tictactoe
