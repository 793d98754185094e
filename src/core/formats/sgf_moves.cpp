#include "core/formats/sgf_moves.h"

#include "core/formats/sgf_properties.h"
#include "core/formats/sgf_syntax.h"
#include "core/formats/text.h"

#include <algorithm>
#include <utility>

namespace tictactoe::record {
namespace {

// Hands a tree's moves, set-ups and further properties on, node by node.
class SgfMoveReader {
public:
    SgfMoveReader(const SgfTree& tree, std::size_t headNodes, Rules rules, Collector& collector,
                  const NodeSink& sink)
        : tree_(tree), headNodes_(headNodes), rules_(rules), collector_(collector), sink_(sink) {}

    void read() {
        SgfWalker walker(tree_.text);
        for (std::size_t index = 0; walker.next(); ++index) {
            path_.resize(walker.depth());
            depth_ = path_.empty() ? 0 : path_.back().depthAfter;
            const bool isVariation = !path_.empty() && tree_.childCounts[path_.back().index] > 1;
            readNode(index, walker.values(), isVariation);
            path_.push_back({index, depth_});
            collector_.reach(walker.rest().text.data());
        }
    }

private:
    struct Step {
        std::size_t index = 0;
        // How many written nodes its line has up to and including it.
        int depthAfter = 0;
    };

    void send(WrittenNode node) {
        node.depth = depth_++;
        sink_(node);
    }

    [[nodiscard]] WrittenNode moveOf(const SgfValue& value) const {
        using Kind = WrittenNode::Kind;
        const auto cell = sgfCell(value.raw, rules_.size());
        return {.kind = isSgfPass(value.raw, rules_.size()) ? Kind::Pass
                        : cell                              ? Kind::Move
                                                            : Kind::Unreadable,
                .mover = value.name.front() == 'B' ? Mark::X : Mark::O,
                .cell = cell.value_or(Cell{}),
                .source = value.source};
    }

    static bool belongsToSetUp(const SgfValue& value) {
        return isSgfSetUp(value) || value.name == "PL";
    }

    // With a move in the node, only its own properties go with it.
    void sendSetUp(std::span<const SgfValue> values, bool hasMove) {
        collector_.countNodes(rules_.cellCount());
        WrittenNode node{.kind = WrittenNode::Kind::SetUp,
                         .note = {.properties = std::exchange(waiting_, {})}};
        for (SgfProperty& property : node.note.properties) {
            property.node = 0;
        }
        for (const SgfValue& value : values) {
            if (!hasMove || belongsToSetUp(value)) {
                node.note.properties.push_back({value.name, sgfMended(value.raw)});
            }
            if (value.name == "PL" && !text::trimmed(value.raw).empty()) {
                node.mover = other(sgfSide(value.raw));
            } else if (isSgfSetUp(value)) {
                addSetUpMarks(value, node);
            }
        }
        startsVariation_ = false;
        send(std::move(node));
    }

    void addSetUpMarks(const SgfValue& value, WrittenNode& node) {
        std::vector<Cell> cells = sgfCells(value.raw, rules_);
        if (cells.empty() || node.note.setUp.empty()) {
            node.source = value.source;
        }
        if (cells.empty()) {
            cells.push_back({-1, -1});
        }
        collector_.countNodes(cells.size());
        for (const Cell cell : cells) {
            node.note.setUp.push_back(
                {cell, value.name == "AE" ? std::nullopt
                                          : std::optional(value.name == "AB" ? Mark::X : Mark::O)});
        }
    }

    // A node may hold a set-up, several moves, or neither.
    void readNode(std::size_t index, std::span<const SgfValue> values, bool isVariation) {
        auto moves = std::ranges::count_if(values, isSgfMove);
        const bool setsUp = index >= headNodes_ && std::ranges::any_of(values, isSgfSetUp);
        if (setsUp) {
            sendSetUp(values, moves > 0);
            if (moves == 0) {
                return;
            }
        }
        const int node = waiting_.empty() ? 0 : waiting_.back().node + 1;
        for (const SgfValue& value : values) {
            if (!isSgfMove(value) && !(setsUp && belongsToSetUp(value)) &&
                !(index == 0 && isOfSgfRoot(value, moves > 0))) {
                waiting_.push_back({value.name, sgfMended(value.raw), node});
            }
        }
        // Nodes at the start of a variation wait for its first move.
        startsVariation_ =
            moves == 0 && tree_.childCounts[index] == 1 && (startsVariation_ || isVariation);
        if (moves == 0 && !startsVariation_ && !waiting_.empty()) {
            send({.note = {.properties = std::exchange(waiting_, {})}});
        }
        for (const SgfValue& value : values) {
            if (isSgfMove(value)) {
                sendMove(value, --moves == 0, node);
            }
        }
    }

    void sendMove(const SgfValue& value, bool isLast, int node) {
        WrittenNode move = moveOf(value);
        if (isLast && !waiting_.empty()) {
            for (SgfProperty& property : waiting_) {
                property.node -= node;
            }
            move.note.properties = std::exchange(waiting_, {});
        }
        move.depth = depth_++;
        sink_(move);
    }

    const SgfTree& tree_;
    std::size_t headNodes_;
    Rules rules_;
    Collector& collector_;
    const NodeSink& sink_;
    std::vector<Step> path_;
    int depth_ = 0;
    // Read, and not yet given to a written node.
    SgfProperties waiting_;
    bool startsVariation_ = false;
};

} // namespace

bool isSgfMove(const SgfValue& value) {
    return value.name.size() == 1 && (value.name.front() == 'B' || value.name.front() == 'W');
}

bool isSgfSetUp(const SgfValue& value) {
    return value.name.size() == 2 &&
           (value.name == "AB" || value.name == "AW" || value.name == "AE") &&
           !text::trimmed(value.raw).empty();
}

bool isSgfPass(std::string_view raw, int size) {
    constexpr int largestWithOldPass = 19;
    if (raw.size() == 2 && raw.front() >= 'a' && raw.front() < 't') {
        return false;
    }
    const std::string word = text::lowered(text::trimmed(raw));
    return word.empty() || word == "pass" || (word == "tt" && size <= largestWithOldPass);
}

bool isOfSgfRoot(const SgfValue& value, bool nodeHasMove) {
    return !isSgfMove(value) && (!nodeHasMove || !isSgfComment(value.name));
}

void walkSgfMoves(const SgfTree& tree, std::size_t headNodes, Rules rules, Collector& collector,
                  const NodeSink& sink) {
    SgfMoveReader(tree, headNodes, rules, collector, sink).read();
}

} // namespace tictactoe::record
