#include "core/formats/markup.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf_properties.h"
#include "core/rules/positions.h"

#include <algorithm>

namespace tictactoe {
namespace record {
namespace {

class RenLibWriter {
public:
    RenLibWriter(const GameTree& tree, RenLibFile& file) : tree_(tree), file_(file) {}

    // `lead` are the moves that stand for the set-up. A pass is empty.
    std::string write(const std::vector<std::optional<Cell>>& lead) {
        const std::vector<Piece> first = piecesAfter(GameTree::root);
        // A first node without a cell is the root, so a pass needs the root before it.
        const bool needsRoot = lead.empty() ? first.empty() || !first.front().cell ||
                                                  !first.front().isMove() ||
                                                  !tree_[GameTree::root].comment.empty() ||
                                                  flagsOf(GameTree::root) != 0
                                            : !lead.front();
        bytes_ = std::string(renlib::signature) + '\3' + (needsRoot ? '\4' : '\0');
        bytes_.resize(renlib::headerBytes, '\xFF');
        std::vector<std::optional<Cell>> chain = lead;
        chain.insert(chain.begin(), needsRoot ? 1 : 0, std::nullopt);
        for (std::size_t index = 0; index + 1 < chain.size(); ++index) {
            putNode(chain[index], 0, {}, {});
        }
        if (!chain.empty()) {
            putNode(chain.back(), flagsOf(GameTree::root) | (first.empty() ? renlib::isLeaf : 0),
                    tree_[GameTree::root].comment, {});
        }
        await(first);
        while (!waiting_.empty()) {
            const Piece piece = std::move(waiting_.back());
            waiting_.pop_back();
            put(piece);
        }
        return std::move(bytes_);
    }

private:
    // A child, or else a label on a cell that is no move.
    struct Piece {
        NodeId node = GameTree::none;
        std::optional<Cell> cell = {};
        std::string label = {};
        bool isLast = false;

        [[nodiscard]] bool isMove() const { return node != GameTree::none; }
    };

    std::vector<Piece> piecesAfter(NodeId id) {
        std::vector<Piece> pieces;
        for (const NodeId child : tree_[id].children) {
            if (tree_[child].isSetUp) {
                file_.dropsSetUps = true;
            } else {
                pieces.push_back({child, tree_[child].move, tree_.note(child).label});
            }
        }
        if (tree_.properties(id).empty()) {
            return pieces;
        }
        const Markup markup = markupAt(tree_, id);
        for (const auto& [cell, label] : markup.labels) {
            const auto known = std::ranges::find(pieces, cell, &Piece::cell);
            (known == pieces.end() ? pieces.emplace_back(Piece{.cell = cell}) : *known).label =
                label;
        }
        for (const auto& [cell, sign] : markup.signs) {
            sign == Sign::Cross ? pieces.push_back({.cell = cell})
                                : void(file_.dropsProperties = true);
        }
        return pieces;
    }

    unsigned flagsOf(NodeId id) {
        unsigned flags = 0;
        if (id != GameTree::root && tree_.properties(id).empty()) {
            return flags;
        }
        for (const SgfProperty& property : furtherSgfProperties(tree_, id)) {
            if (property.name == renlib::markProperty || property.name == renlib::startProperty) {
                flags |= property.name == renlib::markProperty ? renlib::isMarked : renlib::isStart;
            } else if (property.name != "LB" && property.name != "MA") {
                file_.dropsProperties = true;
            }
        }
        return flags;
    }

    void await(std::vector<Piece> pieces) {
        if (!pieces.empty()) {
            pieces.back().isLast = true;
        }
        std::move(pieces.rbegin(), pieces.rend(), std::back_inserter(waiting_));
    }

    void put(const Piece& piece) {
        std::vector<Piece> next = piece.isMove() ? piecesAfter(piece.node) : std::vector<Piece>();
        const unsigned flags = (piece.isLast ? 0 : renlib::siblingFollows) |
                               (next.empty() ? renlib::isLeaf : 0) |
                               (piece.isMove() ? flagsOf(piece.node) : renlib::isNoMove);
        putNode(piece.cell, flags,
                piece.isMove() ? std::string_view(tree_[piece.node].comment) : "", piece.label);
        await(std::move(next));
    }

    void putNode(std::optional<Cell> cell, unsigned flags, std::string_view comment,
                 std::string_view label) {
        bytes_ += static_cast<char>(cell ? 16 * cell->row + cell->column + 1 : 0);
        bytes_ += static_cast<char>(flags | (comment.empty() ? 0 : renlib::hasComment) |
                                    (label.empty() ? 0 : renlib::hasMoreFlags));
        bytes_.append("\0\1", label.empty() ? 0 : 2);
        putText(comment, true);
        putText(label, false);
    }

    void putText(std::string_view text, bool hasTitle) {
        if (text.empty()) {
            return;
        }
        for (const char letter : text) {
            file_.hasOtherLetters |= static_cast<unsigned char>(letter) >= 0x80;
            if (letter == '\n') {
                bytes_ += std::exchange(hasTitle, false) ? "\b" : "\r\n";
            } else if (letter != '\0') {
                bytes_ += letter;
            }
        }
        bytes_.append(2 - bytes_.size() % 2, '\0');
    }

    const GameTree& tree_;
    RenLibFile& file_;
    std::string bytes_;
    std::vector<Piece> waiting_;
};

} // namespace
} // namespace record

RenLibFile writeRenLib(const GameTree& tree) {
    const GameInfo& info = tree.info;
    const Board& start = tree.start();
    RenLibFile file = {.setUpBecameMoves = start.moveCount() > 0,
                       .dropsDetails = !info.names[0].empty() || !info.names[1].empty() ||
                                       !info.date.empty() || !info.title.empty() ||
                                       (info.result && !info.result->showsOnBoard())};
    std::optional<Game> lead = gameLeadingTo(start);
    const bool passes = !lead;
    lead = passes ? gameLeadingTo(passed(start)) : lead;
    if (lead && tree.rules().size() == record::renlib::size && tree.rules().lineLength() == 5) {
        std::vector<std::optional<Cell>> moves(lead->board().moves().begin(),
                                               lead->board().moves().end());
        moves.resize(moves.size() + (passes ? 1 : 0));
        file.bytes = record::RenLibWriter(tree, file).write(moves);
    }
    return file;
}

} // namespace tictactoe
