#include "gui/panel/move_sheet.h"

#include <algorithm>
#include <unordered_map>

namespace tictactoe {

MoveSheet::MoveSheet(const GameTree& tree, int columns, NodeId lineEnd,
                     const std::function<bool(NodeId)>& isFolded) {
    std::unordered_map<NodeId, NodeId> followed;
    for (const NodeId node : tree.pathTo(lineEnd)) {
        followed[tree[node].parent] = node;
    }
    std::vector<Slot> waiting;
    const auto addFirstChild = [&](const Slot& slot) {
        const GameTree::Children children = tree[slot.node].children;
        if (children.empty()) {
            return;
        }
        const bool folds = children.areSeveral() && isFolded(slot.node);
        waiting.push_back(
            {.node = folds && followed.contains(slot.node) ? followed[slot.node] : children.front(),
             .depth = slot.depth,
             .variations = static_cast<int>(std::distance(children.begin(), children.end())) - 1,
             .isFolded = folds});
    };
    for (addFirstChild({}); !waiting.empty();) {
        Slot slot = waiting.back();
        waiting.pop_back();
        // The main line keeps X and O in their own columns. Variations give one up to the indent.
        const Slot last = places_.empty() ? Slot{.row = -1} : places_.back();
        const int room = std::max(columns - (slot.depth > 0 ? 1 : 0), 1);
        const bool follows = !places_.empty() && !slot.startsVariation &&
                             last.depth == slot.depth && last.node == tree[slot.node].parent &&
                             last.column + 1 < room;
        const bool indented = slot.depth == 0 && tree[slot.node].mover == Mark::O && columns > 1;
        slot.row = follows ? last.row : last.row + 1;
        slot.column = follows ? last.column + 1 : static_cast<int>(indented);
        places_.push_back(slot);

        addFirstChild(slot);
        const std::vector<NodeId> siblings = slot.variations > 0 && !slot.isFolded
                                                 ? tree[tree[slot.node].parent].children.list()
                                                 : std::vector<NodeId>();
        for (auto index = std::ssize(siblings) - 1; index > 0; --index) {
            waiting.push_back(
                {.node = siblings[index], .depth = slot.depth + 1, .startsVariation = true});
        }
    }
}

std::size_t MoveSheet::firstFrom(int row) const {
    return std::ranges::lower_bound(places_, row, {}, &Slot::row) - places_.begin();
}

} // namespace tictactoe
