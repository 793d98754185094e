#pragma once

#include "core/study/game_tree.h"

#include <map>
#include <unordered_map>

namespace tictactoe::record {

// Grows a tree depth first, in constant time for each node however wide the tree is. Variations
// that start alike are joined, and equal notes are held once.
class TreeBuilder {
public:
    explicit TreeBuilder(const Board& start);

    [[nodiscard]] const GameTree& tree() const { return tree_; }
    [[nodiscard]] NodeId current() const { return open_.back().id; }
    // How many nodes lead to the current one, with the root and itself.
    [[nodiscard]] std::size_t height() const { return open_.size(); }

    // Both make a child the current node. The first returns whether it is new.
    bool enter(std::optional<Cell> move);
    void enterSetUp(std::vector<SetUpMark> marks, Mark toMove);
    // False unless the current node is a set-up that nothing follows yet.
    bool chooseToMove(Mark toMove);
    // To the current node. `isItsOwn` where it came with the step that made the node.
    void addNote(Note&& given, bool isItsOwn);
    void addLabel(std::string_view label);
    void leave();
    [[nodiscard]] GameTree finish();

private:
    struct OpenNode {
        NodeId id = GameTree::root;
        NodeId lastChild = GameTree::none;
        // How long `displaced_` was before it.
        std::size_t displaced = 0;
        bool isReopened = false;
        Note note = {};
    };
    struct Claim {
        NodeId parent = -1;
        NodeId child = GameTree::none;
    };

    [[nodiscard]] std::size_t slotOf(std::optional<Cell> move) const;
    void claim(std::size_t slot, NodeId child);
    void reopen(NodeId id);
    void store(NodeId id, Note&& note);

    GameTree tree_;
    std::vector<OpenNode> open_;
    // For each cell and the pass: the child with that move of the deepest open node that has one.
    std::vector<Claim> claims_;
    std::vector<std::pair<std::size_t, Claim>> displaced_;
    // They are stored at the end, as a node may be reopened thousands of times.
    std::unordered_map<NodeId, Note> reopenedNotes_;
    // A node that has each of the short notes, and of the bare labels.
    std::map<std::string, NodeId, std::less<>> labels_;
    std::unordered_map<std::string, NodeId> shortNotes_;
};

} // namespace tictactoe::record
