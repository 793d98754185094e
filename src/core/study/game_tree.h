#pragma once

#include "core/rules/symmetry.h"
#include "core/study/game_info.h"
#include "core/study/note.h"
#include "core/study/shared_vector.h"

#include <cstdint>
#include <iterator>
#include <vector>

namespace tictactoe {

using NodeId = int;

// A game with its variations. It checks no move: whoever adds one has found it legal. Nothing
// recurses, and an id stays good for as long as the tree lives. A node takes 20 bytes, and a copy
// of the tree shares them.
class GameTree {
public:
    static constexpr NodeId root = 0;
    // Nobody's child or sibling.
    static constexpr NodeId none = root;

    // The first continues the line; the others start variations.
    class Children {
    public:
        struct Iterator {
            // NOLINTBEGIN(readability-identifier-naming): the standard library's names
            using iterator_category = std::forward_iterator_tag;
            using value_type = NodeId;
            using difference_type = std::ptrdiff_t;
            using pointer = const NodeId*;
            using reference = NodeId;
            // NOLINTEND(readability-identifier-naming)

            const GameTree* tree = nullptr;
            NodeId id = none;

            NodeId operator*() const { return id; }
            Iterator& operator++() {
                id = tree->nextSibling(id);
                return *this;
            }
            Iterator operator++(int) { return {tree, std::exchange(id, tree->nextSibling(id))}; }
            bool operator==(const Iterator& other) const { return id == other.id; }
        };

        Children(const GameTree& tree, NodeId first) : first_{&tree, first} {}

        [[nodiscard]] Iterator begin() const { return first_; }
        [[nodiscard]] Iterator end() const { return {first_.tree}; }
        [[nodiscard]] bool empty() const { return first_.id == none; }
        [[nodiscard]] NodeId front() const { return first_.id; }
        [[nodiscard]] bool areSeveral() const { return !empty() && std::next(first_) != end(); }
        [[nodiscard]] std::vector<NodeId> list() const { return {begin(), end()}; }

    private:
        Iterator first_;
    };

    // A look at one node, which holds until the tree is changed.
    struct Node {
        // Empty for the root, a pass and a set-up.
        std::optional<Cell> move;
        // The sides alternate. The root's and a set-up's is the side that does not move next.
        Mark mover;
        // It puts marks on the board or takes them off, and the moves after it count from 1 again.
        bool isSetUp;
        // How many marks were played up to and including this node.
        int number;
        NodeId parent;
        Children children;
        const std::string& comment;
    };

    explicit GameTree(Rules rules = {}) : GameTree(Board(rules)) {}
    // The board holds the set-up marks and the side to move.
    explicit GameTree(const Board& start);

    [[nodiscard]] Rules rules() const { return start_.rules(); }
    [[nodiscard]] const Board& start() const { return start_; }
    [[nodiscard]] Node operator[](NodeId id) const;
    [[nodiscard]] const Note& note(NodeId id) const { return notes_[links_[id].note].note; }
    [[nodiscard]] const SgfProperties& properties(NodeId id) const { return note(id).properties; }
    // Every id is below this, those of removed nodes too.
    [[nodiscard]] int idLimit() const { return static_cast<int>(links_.size()); }
    // Removed ones too.
    [[nodiscard]] const std::vector<NodeId>& setUpNodes() const { return setUpNodes_; }

    [[nodiscard]] NodeId firstChild(NodeId id) const { return links_[id].firstChild; }
    [[nodiscard]] NodeId nextSibling(NodeId id) const { return links_[id].nextSibling; }
    // Each node comes before its children, and first children first. `none` follows the last one
    // at or under `top`.
    [[nodiscard]] NodeId nextInOrder(NodeId id, NodeId top = root) const;
    [[nodiscard]] std::vector<NodeId> inOrder() const;
    [[nodiscard]] std::optional<NodeId> child(NodeId parent, std::optional<Cell> move) const;
    // The nodes that lead to this one, without the root and with itself.
    [[nodiscard]] std::vector<NodeId> pathTo(NodeId id) const;
    // Of those, the marks that were played since the last set-up.
    [[nodiscard]] std::vector<NodeId> movesTo(NodeId id) const;
    // Follows first children. From the root, that is the main line.
    [[nodiscard]] NodeId endOfLine(NodeId from = root) const;
    // Whether `id` is `ancestor` or comes after it.
    [[nodiscard]] bool leadsTo(NodeId ancestor, NodeId id) const;
    // False once it or a node before it has been removed.
    [[nodiscard]] bool holds(NodeId id) const;
    // The last node on the way to this one that does not follow the end of the game.
    [[nodiscard]] NodeId lastPlayed(NodeId id) const;
    [[nodiscard]] bool hasVariations() const;
    [[nodiscard]] Game gameAt(NodeId id) const;
    [[nodiscard]] Game mainGame() const { return gameAt(endOfLine()); }

    // The child with this move, which becomes the last child if there is none yet.
    NodeId add(NodeId parent, std::optional<Cell> move);
    // For a caller who knows that there is none, and which child is the last so far, if any.
    NodeId addAfter(NodeId parent, NodeId lastChild, std::optional<Cell> move);
    // The last child, whose note says what it sets up.
    NodeId addSetUp(NodeId parent, NodeId lastChild, Mark toMove);
    // Needs a set-up without children.
    void setToMoveAfter(NodeId setUp, Mark toMove);
    [[nodiscard]] NodeId lastChild(NodeId parent) const;

    void setNote(NodeId id, Note note);
    // The same as another node's, in no more memory.
    void shareNote(NodeId id, NodeId other);
    void setComment(NodeId id, std::string comment);
    void setProperties(NodeId id, SgfProperties properties);
    // Reorders, removes or brings back children. Each must have been added to this parent.
    void setChildren(NodeId parent, const std::vector<NodeId>& children);
    // Makes the line through this node the main line.
    void promote(NodeId id);
    // Needs the same board, and no variant.
    void setRules(Rules rules);

    // Every cell that goes in or out is turned or mirrored by this, except those in a Note.
    [[nodiscard]] Symmetry view() const { return view_; }
    void turn(Symmetry further);
    [[nodiscard]] GameTree asStored() const;

    // The old nodes whose note or whose children may differ. Empty unless this tree grew out of
    // `old`. It takes time only for the parts that were changed.
    [[nodiscard]] std::optional<std::vector<NodeId>> changedSince(const GameTree& old) const;

    GameInfo info;

    // By content, whatever the ids and the order of the set-up marks.
    friend bool operator==(const GameTree& left, const GameTree& right);

private:
    struct Links {
        static constexpr std::uint8_t noRow = 0xFF;

        NodeId parent = root;
        NodeId firstChild = none;
        NodeId nextSibling = none;
        // The first is the empty note.
        std::uint32_t note = 0;
        // Without a row, any column but 0 means a set-up.
        std::uint8_t row = noRow;
        std::uint8_t column = 0;
        // Twice the move's number, and 1 more if it is O's.
        std::uint16_t numberAndMover = 0;

        friend bool operator==(const Links&, const Links&) = default;
    };
    struct OwnedNote {
        static constexpr NodeId several = -1;

        Note note = {};
        NodeId owner = several;

        friend bool operator==(const OwnedNote&, const OwnedNote&) = default;
    };

    NodeId link(Links links, NodeId lastChild);

    Board start_;
    Symmetry view_;
    SharedVector<Links, 8192> links_;
    SharedVector<OwnedNote, 256> notes_;
    std::vector<NodeId> setUpNodes_;
};

inline GameTree::Node GameTree::operator[](NodeId id) const {
    const Links& links = links_[id];
    const bool isMove = links.row != Links::noRow;
    return {isMove ? std::optional(view_.imageOf({links.row, links.column}, rules().size()))
                   : std::nullopt,
            static_cast<Mark>(links.numberAndMover % 2),
            !isMove && links.column != 0,
            links.numberAndMover / 2,
            links.parent,
            {*this, links.firstChild},
            notes_[links.note].note.comment};
}

} // namespace tictactoe
