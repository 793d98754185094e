#include "core/study/packed_tree.h"

#include "core/study/set_up.h"

#include <unordered_map>

namespace tictactoe {
namespace {

// A node is two numbers: its step times four plus these two bits, and its note's place plus one.
constexpr unsigned hasChildBit = 1;
constexpr unsigned hasSiblingBit = 2;
// A step is one of these, or a cell's number after them.
enum Step : std::uint8_t { PassStep, SetUpForX, SetUpForO, FirstCellStep };

// Seven bits a byte, the lowest first. The top bit says that more follow.
void appendPacked(std::string& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

bool takePacked(std::string_view& bytes, std::uint32_t& number) {
    number = 0;
    for (unsigned shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return true;
        }
    }
    return false;
}

class TreeUnpacker {
public:
    TreeUnpacker(std::vector<Note> notes, GameTree& tree)
        : tree_(tree), notes_(std::move(notes)), owners_(notes_.size(), noOwner),
          board_(tree.start()) {
        giveNote(GameTree::root, 1);
    }

    [[nodiscard]] bool isWhole() const { return open_.empty(); }

    bool add(std::uint32_t head, std::uint32_t note) {
        constexpr std::size_t deepest = 1U << 15U;
        const std::uint32_t step = head / 4;
        const bool isMove = step >= FirstCellStep;
        const Cell cell = board_.rules().cellAt(static_cast<int>(step) - FirstCellStep);
        if (isWhole() || open_.size() >= deepest || note > notes_.size() ||
            (isMove && !board_.isFree(cell))) {
            return false;
        }
        Open& parent = open_.back();
        const bool isSetUp = step == SetUpForX || step == SetUpForO;
        const NodeId id = parent.lastChild =
            isSetUp
                ? tree_.addSetUp(parent.id, parent.lastChild, step == SetUpForX ? Mark::X : Mark::O)
                : tree_.addAfter(parent.id, parent.lastChild,
                                 isMove ? std::optional(cell) : std::nullopt);
        parent.awaitsChild = (head & hasSiblingBit) != 0;
        giveNote(id, note);
        if ((head & hasChildBit) != 0) {
            enter(id);
        }
        while (!open_.empty() && !open_.back().awaitsChild) {
            leave();
        }
        return true;
    }

private:
    static constexpr NodeId noOwner = -1;

    struct Open {
        NodeId id = GameTree::root;
        NodeId lastChild = GameTree::none;
        bool awaitsChild = true;
    };

    void giveNote(NodeId id, std::size_t number) {
        if (number == 0 || number > notes_.size()) {
            return;
        }
        if (NodeId& owner = owners_[number - 1]; owner == noOwner) {
            tree_.setNote(owner = id, std::move(notes_[number - 1]));
        } else {
            tree_.shareNote(id, owner);
        }
    }

    void enter(NodeId id) {
        const GameTree::Node node = tree_[id];
        if (node.isSetUp) {
            board_ = withSetUp(beforeSetUps_.emplace_back(board_), tree_.note(id).setUp,
                               other(node.mover));
        } else if (node.move) {
            board_.play(*node.move);
        }
        open_.push_back({id});
    }

    void leave() {
        if (const GameTree::Node node = tree_[open_.back().id]; node.isSetUp) {
            board_ = std::move(beforeSetUps_.back());
            beforeSetUps_.pop_back();
        } else if (node.move) {
            board_.undo();
        }
        open_.pop_back();
    }

    GameTree& tree_;
    std::vector<Note> notes_;
    std::vector<NodeId> owners_;
    // It only shows which cells are free.
    Board board_;
    std::vector<Board> beforeSetUps_;
    std::vector<Open> open_ = {Open()};
};

} // namespace

PackedTree packed(const GameTree& tree) {
    PackedTree result{{tree.note(GameTree::root)}};
    std::unordered_map<const Note*, std::size_t> numbers;
    for (NodeId id = tree.nextInOrder(GameTree::root); id != GameTree::none;
         id = tree.nextInOrder(id)) {
        const GameTree::Node node = tree[id];
        const unsigned other = !node.isSetUp           ? PassStep
                               : node.mover == Mark::O ? SetUpForX
                                                       : SetUpForO;
        const unsigned step =
            node.move ? FirstCellStep + static_cast<unsigned>(tree.rules().indexOf(*node.move))
                      : other;
        appendPacked(result.nodes,
                     4 * step + (node.children.empty() ? 0 : hasChildBit) +
                         (tree.nextSibling(id) == GameTree::none ? 0 : hasSiblingBit));
        const Note& note = tree.note(id);
        if (!note.isEmpty() && numbers.try_emplace(&note, result.notes.size() + 1).second) {
            result.notes.push_back(note);
        }
        appendPacked(result.nodes, note.isEmpty() ? 0 : numbers[&note]);
    }
    return result;
}

bool unpack(std::string_view nodes, std::vector<Note> notes, GameTree& tree,
            const std::function<bool(double)>& goesOn) {
    constexpr int nodesBetweenReports = 1 << 16;
    TreeUnpacker unpacker(std::move(notes), tree);
    for (std::string_view rest = nodes; !rest.empty();) {
        std::uint32_t head = 0;
        std::uint32_t note = 0;
        if (!takePacked(rest, head) || !takePacked(rest, note) || !unpacker.add(head, note)) {
            return false;
        }
        if (tree.idLimit() % nodesBetweenReports == 0 && goesOn &&
            !goesOn(1 - static_cast<double>(rest.size()) / static_cast<double>(nodes.size()))) {
            return false;
        }
    }
    return nodes.empty() || unpacker.isWhole();
}

} // namespace tictactoe
