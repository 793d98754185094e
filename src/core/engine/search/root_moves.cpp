#include "core/engine/search/root_moves.h"

#include "core/engine/search/threats.h"
#include "core/rules/legality.h"
#include "core/rules/windows.h"

#include <algorithm>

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
    return moves;
}

void dropFouls(const Position& position, std::vector<Spot>& spots) {
    std::erase_if(spots, [&](Spot spot) { return position.isForbidden(spot); });
}

std::vector<Spot> defences(const Position& position) {
    std::vector<Spot> spots;
    if (facesFour(position)) {
        const FourBlocks blocks = findBlocksOfFour(position);
        spots.assign(blocks.begin(), blocks.end());
    } else {
        listMoves(position, spots);
        dropFouls(position, spots);
    }
    if (spots.empty()) {
        // Everything loses, but a move that blocks nothing would look like a bug.
        spots = spotsWithThreat(position, position.waiting(),
                                facesFour(position) ? Threat::Five : Threat::DoubleFour);
    }
    return spots;
}

Spot mostThreateningSpot(const Position& position, const Board& board) {
    const std::vector<Cell> cells = playableCells(board);
    const auto threat = [&](Cell cell) {
        return position.threat(position.spotOf(cell), position.toMove());
    };
    return position.spotOf(
        *std::max_element(cells.begin(), cells.end(),
                          [&](Cell left, Cell right) { return threat(left) < threat(right); }));
}

} // namespace

RootMoves rootMovesOf(const Position& position, const Board& board) {
    if (position.count(position.toMove(), CellKind::Five) > 0) {
        return {spotsWithThreat(position, position.toMove(), Threat::Five)};
    }
    if (hasOnlyFouls(position) || !anyLinePossible(board)) {
        return {.spots = {mostThreateningSpot(position, board)},
                .settled = facesFour(position) ? lossIn(2) : 0};
    }
    RootMoves moves = facesFour(position) || facesOpenThree(position)
                          ? RootMoves{defences(position)}
                          : quietRootMoves(position, board);
    dropFouls(position, moves.spots);
    if (moves.spots.empty()) {
        moves.spots = {mostThreateningSpot(position, board)};
    }
    return moves;
}

void addMovesThatMissTheWin(const Position& position, RootMoves& moves) {
    if (position.count(position.toMove(), CellKind::Five) == 0) {
        return;
    }
    for (const Spot spot : position.activeSpots()) {
        if (position.isActive(spot) && position.threat(spot, position.toMove()) != Threat::Five &&
            !position.isForbidden(spot)) {
            moves.spots.push_back(spot);
        }
    }
}

void narrowRootMoves(const Position& position, const Board& board, const SearchLimits& limits,
                     RootMoves& moves) {
    const auto allowed = [&](const std::vector<Cell>& cells) {
        std::vector<Spot> spots;
        for (const Cell cell : cells) {
            if (std::ranges::count(limits.leftOut, cell) == 0) {
                spots.push_back(position.spotOf(cell));
            }
        }
        return spots;
    };
    std::vector<Cell> cells = limits.among;
    for (const Spot spot : limits.among.empty() ? moves.spots : std::vector<Spot>()) {
        cells.push_back(position.cellOf(spot));
    }
    std::vector<Spot> spots = allowed(cells);
    spots = spots.empty() ? allowed(cellsWorthTrying(board)) : spots;
    moves.spots = spots.empty() ? moves.spots : spots;
    if (limits.provedWin) {
        moves.provedWin = {position.spotOf(limits.provedWin->cell), limits.provedWin->score};
        if (std::ranges::count(moves.spots, moves.provedWin.spot) == 0) {
            moves.spots.push_back(moves.provedWin.spot);
        }
    }
}

} // namespace tictactoe::search
