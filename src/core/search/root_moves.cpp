#include "core/search/root_moves.h"

#include "core/search/threats.h"

#include <algorithm>
#include <cstdlib>

namespace tictactoe::search {
namespace {

// Adds the live spots near a cell that are not active.
void addRemoteMovesNear(const Position& position, Cell middle, int reach,
                        std::vector<Spot>& spots) {
    for (int row = middle.row - reach; row <= middle.row + reach; ++row) {
        for (int column = middle.column - reach; column <= middle.column + reach; ++column) {
            const Spot spot = position.spotOf({row, column});
            if (position.isLive(spot) && !position.isActive(spot) &&
                std::find(spots.begin(), spots.end(), spot) == spots.end()) {
                spots.push_back(spot);
            }
        }
    }
}

RootMoves quietRootMoves(const Position& position, const Board& board) {
    RootMoves moves{.complete = board.moveCount() > 0 && position.freeCount() <= mostCellsToTryAll};
    listMoves(position, moves.spots);
    if (board.moves().empty()) {
        const int middle = board.rules().size() / 2;
        addRemoteMovesNear(position, {middle, middle}, 1, moves.spots);
    } else if (!moves.complete) {
        addRemoteMovesNear(position, board.moves().back(), 2, moves.spots);
    }
    if (moves.complete || moves.spots.empty()) {
        addRemoteMoves(position, moves.spots);
    }
    if (moves.spots.empty()) {
        return {.spots = {position.spotOf(board.freeCells().front())}, .drawn = true};
    }
    return moves;
}

} // namespace

RootMoves rootMovesOf(const Position& position, const Board& board) {
    for (const Mark mark : {position.toMove(), position.waiting()}) {
        if (position.count(mark, CellKind::Five) > 0) {
            return {spotsWithThreat(position, mark, Threat::Five)};
        }
    }
    if (!facesOpenThree(position)) {
        return quietRootMoves(position, board);
    }
    RootMoves moves;
    listMoves(position, moves.spots);
    if (moves.spots.empty()) {
        // Everything loses, but a move that blocks nothing would look like a bug.
        moves.spots = spotsWithThreat(position, position.waiting(), Threat::DoubleFour);
    }
    return moves;
}

void addMovesThatMissTheWin(const Position& position, RootMoves& moves) {
    if (position.count(position.toMove(), CellKind::Five) == 0) {
        return;
    }
    for (const Spot spot : position.activeSpots()) {
        if (position.isActive(spot) && position.threat(spot, position.toMove()) != Threat::Five) {
            moves.spots.push_back(spot);
        }
    }
}

} // namespace tictactoe::search
