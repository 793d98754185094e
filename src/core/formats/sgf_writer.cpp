#include "core/formats/sgf.h"
#include "core/formats/sgf_properties.h"
#include "core/formats/sgf_syntax.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

class SgfWriter {
public:
    explicit SgfWriter(const GameTree& tree) : tree_(tree) {}

    std::string write() {
        constexpr std::size_t usualBytesOfNode = 9;
        text_.reserve(200 + usualBytesOfNode * tree_.idLimit());
        putRoot();
        const NodeId first = tree_.firstChild(GameTree::root);
        // Alone after the root, its marks would be read as the game's own set-up.
        needsEmptyVariation_ = first != GameTree::none && tree_[first].isSetUp &&
                               tree_.nextSibling(first) == GameTree::none;
        for (NodeId id = first; id != GameTree::none;) {
            putNode(id);
            id = tree_.firstChild(id) == GameTree::none ? closeLine(id) : tree_.firstChild(id);
        }
        return std::move(text_ += needsEmptyVariation_ ? "(;))\n" : ")\n");
    }

private:
    // The game's details start a line of their own.
    void putRoot() {
        const SgfProperties root = sgfPropertiesOf(tree_, GameTree::root, false);
        std::string text = sgfNodesOf(root);
        if (const auto ownLine = std::ranges::find(root, ownSgfProperty, &SgfProperty::name);
            ownLine != root.end()) {
            text.insert(sgfNodesOf({root.begin(), ownLine + 1}).size(), 1, '\n');
        }
        text_ += '(' + text + (text.ends_with('\n') ? "" : "\n");
        lineStart_ = text_.size();
    }

    [[nodiscard]] bool startsVariation(NodeId id) const {
        const NodeId parent = tree_[id].parent;
        return tree_[parent].children.areSeveral() ||
               (parent == GameTree::root && needsEmptyVariation_);
    }

    // Returns the node that starts the next variation, if any.
    NodeId closeLine(NodeId id) {
        for (; id != GameTree::root; id = tree_[id].parent) {
            if (startsVariation(id)) {
                text_ += ')';
            }
            if (tree_.nextSibling(id) != GameTree::none) {
                return tree_.nextSibling(id);
            }
        }
        return GameTree::none;
    }

    void putNode(NodeId id) {
        constexpr std::size_t usualWidth = 72;
        const bool isVariation = startsVariation(id);
        if (text_.size() - lineStart_ >= (isVariation ? 1 : usualWidth)) {
            text_ += '\n';
            lineStart_ = text_.size();
        }
        text_ += isVariation ? "(" : "";
        const GameTree::Node node = tree_[id];
        if (node.isSetUp || !node.comment.empty() || !tree_.properties(id).empty()) {
            text_ += sgfNodesOf(sgfPropertiesOf(tree_, id, isVariation));
            return;
        }
        // Nearly every node of a large tree has no more than this.
        text_ += node.mover == Mark::X ? ";B[" : ";W[";
        text_ += node.move ? sgfSpelling(*node.move, tree_.rules()) : "";
        text_ += ']';
        const char* opening = "LB[";
        for (const NodeId child : node.children) {
            const std::string& label = tree_.note(child).label;
            if (const std::optional<Cell> move = label.empty() ? std::nullopt : tree_[child].move) {
                text_.append(std::exchange(opening, "[")).append(sgfSpelling(*move, tree_.rules()));
                text_.append(":").append(sgfEscaped(label)) += ']';
            }
        }
    }

    const GameTree& tree_;
    std::string text_;
    std::size_t lineStart_ = 0;
    bool needsEmptyVariation_ = false;
};

} // namespace
} // namespace record

std::string writeSgf(const GameTree& tree) {
    return tree.view() == Symmetry() ? record::SgfWriter(tree).write()
                                     : record::SgfWriter(tree.asStored()).write();
}

} // namespace tictactoe
