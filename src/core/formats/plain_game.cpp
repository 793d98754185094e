#include "core/formats/plain_game.h"

#include "core/formats/sgf_properties.h"

#include <algorithm>

namespace tictactoe {
namespace {

std::optional<Game> playedInTurns(const Board& start) {
    std::array<std::vector<Cell>, 2> cells;
    for (const Cell cell : start.moves()) {
        cells.at(start.holds(cell, Mark::X) ? 0 : 1).push_back(cell);
    }
    if (cells[0].size() != cells[1].size() + (start.toMove() == Mark::O ? 1 : 0)) {
        return std::nullopt;
    }
    Game game(start.rules());
    for (std::size_t index = 0; index < start.moves().size(); ++index) {
        game.play(cells.at(index % 2).at(index / 2));
        // On the way there may be a foul, or a line that a later mark makes too long.
        if (game.outcome()) {
            return std::nullopt;
        }
    }
    return game;
}

} // namespace

PlainGame plainGameOf(const GameTree& tree, bool keepPasses) {
    const std::vector<NodeId> all = tree.inOrder();
    const std::vector<NodeId> line = tree.pathTo(tree.endOfLine());
    const GameInfo& info = tree.info;
    PlainGame plain = {
        .game = playedInTurns(tree.start()),
        .setUpBecameMoves = tree.start().moveCount() > 0,
        .dropsVariations = all.size() > line.size() + 1,
        .dropsComments =
            std::ranges::any_of(all, [&](NodeId id) { return !tree[id].comment.empty(); }),
        .dropsDetails = !info.names[0].empty() || !info.names[1].empty() || !info.date.empty() ||
                        !info.title.empty(),
        .dropsProperties = std::ranges::any_of(
            all, [&](NodeId id) { return !record::furtherSgfProperties(tree, id).empty(); }),
        .dropsResult = info.result && !info.result->showsOnBoard()};
    if (!plain.game) {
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
