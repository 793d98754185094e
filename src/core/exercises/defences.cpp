#include "core/exercises/defences.h"

#include "core/rules/legality.h"
#include "core/rules/positions.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int longestSoughtLoss = 12;
constexpr int cellsToPlayOut = 16;

std::vector<Cell> attackingLine(Prover& prover, const Board& board, std::uint64_t nodes) {
    const Mark attacker = board.toMove();
    const std::optional<int> moves = prover.findWin(board, attacker, longestSoughtLoss, nodes);
    return moves ? prover.mainLine(board, attacker, *moves, nodes / 4) : std::vector<Cell>();
}

} // namespace

Defences findDefences(Prover& prover, Board board, std::uint64_t nodes) {
    const Mark attacker = other(board.toMove());
    const bool playsOut = freeCellCount(board) <= cellsToPlayOut;
    // The cells of the threat come first, since two that stand end the search.
    std::vector<Cell> cells = playableCells(board);
    const std::vector<Cell> threat = attackingLine(prover, passed(board), nodes);
    std::stable_partition(cells.begin(), cells.end(), [&](Cell cell) {
        return std::ranges::find(threat, cell) != threat.end();
    });
    Defences found;
    for (const Cell cell : cells) {
        const bool wins = board.wins(cell, board.toMove());
        board.play(cell);
        std::optional<int> loss;
        if (!wins) {
            loss = prover.findWin(board, attacker, longestSoughtLoss, nodes);
        }
        if (!wins && !loss && playsOut &&
            prover.winsWithin(board, attacker, cellsToPlayOut, nodes) == Prover::Answer::Yes) {
            loss = prover.shorten(board, attacker, cellsToPlayOut / 2, nodes).moves;
        }
        board.undo();
        if (loss) {
            ++found.losing;
            found.longestLoss = std::max(found.longestLoss, *loss);
            continue;
        }
        found.standing.push_back(cell);
        if (found.standing.size() > 1) {
            break;
        }
    }
    return found;
}

bool outlasts(Prover& prover, Board board, Cell cell, int moves, std::uint64_t nodes) {
    if (board.wins(cell, board.toMove())) {
        return true;
    }
    const bool playsOut = freeCellCount(board) <= cellsToPlayOut;
    board.play(cell);
    return prover.winsWithin(board, board.toMove(), playsOut ? cellsToPlayOut : moves, nodes) ==
           Prover::Answer::No;
}

bool isOnlyDefence(Prover& prover, const Board& board, const Defences& defences,
                   std::uint64_t nodes) {
    return defences.standing.size() == 1 && defences.losing > 0 &&
           outlasts(prover, board, defences.standing.front(), defences.longestLoss, nodes);
}

} // namespace tictactoe
