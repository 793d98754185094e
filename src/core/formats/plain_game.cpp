#include "core/formats/plain_game.h"

#include "core/formats/sgf_properties.h"
#include "core/rules/positions.h"

#include <algorithm>

namespace tictactoe {

PlainGame plainGameOf(const GameTree& tree, bool keepPasses) {
    const std::vector<NodeId> all = tree.inOrder();
    const std::vector<NodeId> line = tree.pathTo(tree.endOfLine());
    const GameInfo& info = tree.info;
    PlainGame plain = {
        .game = gameLeadingTo(tree.start()),
        .setUpBecameMoves = tree.start().moveCount() > 0,
        .dropsVariations = all.size() > line.size() + 1,
        .dropsComments =
            std::ranges::any_of(all, [&](NodeId id) { return !tree[id].comment.empty(); }),
        .dropsDetails = !info.names[0].empty() || !info.names[1].empty() || !info.date.empty() ||
                        !info.title.empty(),
        .dropsProperties = std::ranges::any_of(
            all, [&](NodeId id) { return !record::furtherSgfProperties(tree, id).empty(); }),
        .dropsResult = info.result && !info.result->showsOnBoard()};
    // In that order the last mark may be a foul.
    if (!plain.game || plain.game->outcome()) {
        plain.game.reset();
        return plain;
    }
    for (const NodeId id : line) {
        if (const std::optional<Cell>& move = tree[id].move) {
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
