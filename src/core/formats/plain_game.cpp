#include "core/formats/plain_game.h"

#include "core/formats/sgf_properties.h"
#include "core/rules/positions.h"

#include <algorithm>

namespace tictactoe {

namespace {

// The rest only says how a game of ours was played and judged.
bool isAuthored(const SgfProperty& property) {
    return property.name != "TTO" && property.name != "TM" && property.name != "OT" &&
           property.name != "BM";
}

} // namespace

PlainGame plainGameOf(const GameTree& tree, bool keepPasses) {
    const auto anyNode = [&](auto holds) {
        NodeId id = GameTree::root;
        while (!holds(id)) {
            if (id = tree.nextInOrder(id); id == GameTree::none) {
                return false;
            }
        }
        return true;
    };
    const std::vector<NodeId> line = tree.pathTo(tree.endOfLine());
    const GameInfo& info = tree.info;
    PlainGame plain = {
        .game = gameLeadingTo(tree.start()),
        .setUpBecameMoves = tree.start().moveCount() > 0,
        .dropsVariations = tree.hasVariations(),
        .dropsComments = anyNode([&](NodeId id) { return !tree[id].comment.empty(); }),
        .dropsDetails = !info.names[0].empty() || !info.names[1].empty() || !info.date.empty() ||
                        !info.title.empty(),
        .dropsProperties =
            anyNode([&](NodeId id) { return !record::furtherSgfProperties(tree, id).empty(); }),
        .dropsAuthoredProperties = anyNode([&](NodeId id) {
            return std::ranges::any_of(record::furtherSgfProperties(tree, id), isAuthored);
        }),
        .dropsResult = info.result && !info.result->showsOnBoard()};
    // In that order the last mark may be a foul.
    if (!plain.game || plain.game->outcome()) {
        plain.game.reset();
        return plain;
    }
    for (const NodeId id : line) {
        if (tree[id].isSetUp || plain.game->outcome()) {
            plain.stopsEarly = true;
            break;
        }
        if (const std::optional<Cell> move = tree[id].move) {
            plain.game->play(*move);
        } else if (keepPasses) {
            plain.game->pass();
        } else {
            plain.stopsAtPass = true;
            break;
        }
    }
    return plain;
}

} // namespace tictactoe
