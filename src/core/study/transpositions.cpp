#include "core/study/transpositions.h"

#include "core/rules/positions.h"

#include <algorithm>
#include <functional>
#include <set>

namespace tictactoe {
namespace {

// Marks are only ever added, so a line that leads to a position holds no mark outside it. That
// leaves very little of any tree to look at, and so it needs no index.
class TwinSearch {
public:
    // `extra` is the one mark of the side to move that a node has beyond the position.
    using Found = std::function<void(Twin twin, std::optional<Cell> extra)>;

    TwinSearch(const GameTree& tree, const Board& position, bool allowsExtra, Found found)
        : tree_(tree), allowsExtra_(allowsExtra), found_(std::move(found)) {
        for (const Symmetry turn : allSymmetries) {
            Board image = imageOf(position, turn.inverse());
            if (!tree.rules().isVariant() && std::ranges::none_of(images_, [&](const Image& known) {
                    return haveSameMarks(known.board, image);
                })) {
                images_.push_back({std::move(image), turn});
            }
        }
    }

    void run() {
        searchFrom(GameTree::root, tree_.start());
        for (const NodeId setUp : tree_.setUpNodes()) {
            if (effortLeft_ <= 0) {
                break;
            }
            effortLeft_ -= tree_.rules().cellCount() + std::ssize(tree_.pathTo(setUp));
            if (tree_.holds(setUp)) {
                searchFrom(setUp, tree_.gameAt(setUp).board());
            }
        }
    }

private:
    struct Image {
        Board board;
        Symmetry turn;
    };
    struct Visit {
        NodeId node = GameTree::root;
        int matched = 0;
        std::optional<Cell> extra = {};
    };

    // False if the mark rules the line out.
    [[nodiscard]] bool take(Visit& visit, const Board& wanted, Cell cell, Mark mark) const {
        if (wanted.holds(cell, mark)) {
            ++visit.matched;
            return true;
        }
        return allowsExtra_ && mark == wanted.toMove() && wanted.isFree(cell) &&
               !std::exchange(visit.extra, cell);
    }

    void searchFrom(NodeId node, const Board& board) {
        for (const Image& image : images_) {
            Visit first{node};
            if (std::ranges::all_of(board.marks(), [&](Cell cell) {
                    return take(first, image.board, cell, ownerOf(board, cell));
                })) {
                descend(first, image);
            }
        }
    }

    void descend(const Visit& first, const Image& image) {
        const Board& wanted = image.board;
        for (std::vector<Visit> waiting = {first}; !waiting.empty() && effortLeft_ > 0;) {
            const Visit visit = waiting.back();
            waiting.pop_back();
            const GameTree::Node node = tree_[visit.node];
            if (visit.matched == wanted.moveCount() &&
                (node.mover == wanted.toMove()) == visit.extra.has_value()) {
                found_({visit.node, image.turn}, visit.extra);
            }
            const auto known = std::ssize(waiting);
            for (const NodeId id : node.children) {
                --effortLeft_;
                const GameTree::Node child = tree_[id];
                Visit next{id, visit.matched, visit.extra};
                if (!child.isSetUp &&
                    (!child.move || take(next, wanted, *child.move, child.mover))) {
                    waiting.push_back(next);
                }
            }
            std::reverse(waiting.begin() + known, waiting.end());
        }
    }

    const GameTree& tree_;
    bool allowsExtra_;
    Found found_;
    std::vector<Image> images_;
    // In nodes. It keeps a step within a frame of the screen, whatever the tree.
    std::ptrdiff_t effortLeft_ = 100'000;
};

} // namespace

std::optional<Twin> findPosition(const GameTree& tree, const Board& position) {
    std::optional<Twin> best;
    TwinSearch(tree, position, false, [&](Twin twin, std::optional<Cell> /*extra*/) {
        if (!best || (tree[best->node].children.empty() && !tree[twin.node].children.empty())) {
            best = twin;
        }
    }).run();
    return best;
}

std::vector<Continuation> continuationsOf(const GameTree& tree, NodeId node,
                                          const Board& position) {
    std::vector<Continuation> all;
    std::set<Cell> cells;
    std::set<NodeId> nodes;
    const auto add = [&](Cell cell, Twin result) {
        if (!nodes.contains(result.node) && cells.insert(cell).second) {
            nodes.insert(result.node);
            all.push_back({cell, result});
        }
    };
    for (const NodeId child : tree[node].children) {
        if (const std::optional<Cell> move = tree[child].move) {
            add(*move, {child});
        }
    }
    TwinSearch(tree, position, true, [&](Twin twin, std::optional<Cell> extra) {
        if (extra) {
            add(twin.turn.imageOf(*extra, tree.rules().size()), twin);
        }
    }).run();
    return all;
}

} // namespace tictactoe
