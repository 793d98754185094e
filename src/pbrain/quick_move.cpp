#include "pbrain/quick_move.h"

#include "core/rules/legality.h"
#include "core/rules/positions.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace tictactoe::pbrain {
namespace {

// The cell just past the unbroken run of `mark` that lies on one side of `from`.
Cell pastRun(const Board& board, Cell from, Direction direction, int sign, Mark mark) {
    Cell cell = step(from, direction, sign);
    while (board.holds(cell, mark)) {
        cell = step(cell, direction, sign);
    }
    return cell;
}

int longestRunJoined(const Board& board, Cell cell, Mark mark) {
    int longest = 0;
    for (const Direction direction : allDirections) {
        const Cell first = pastRun(board, cell, direction, -1, mark);
        const Cell last = pastRun(board, cell, direction, 1, mark);
        longest = std::max({longest, last.row - first.row, last.column - first.column});
    }
    return longest;
}

// Any cell on which one of the last two marks helps to win is among these.
std::vector<Cell> endsOfLatestRuns(const Board& board) {
    std::vector<Cell> cells;
    for (int index = std::max(board.moveCount() - 2, 0); index < board.moveCount(); ++index) {
        const Cell latest = board.moves()[index];
        const Mark mark = ownerOf(board, latest);
        for (const Direction direction : allDirections) {
            cells.push_back(pastRun(board, latest, direction, -1, mark));
            cells.push_back(pastRun(board, latest, direction, 1, mark));
        }
    }
    std::erase_if(cells, [&](Cell cell) { return !isLegal(board, cell); });
    return cells;
}

} // namespace

Cell quickMove(const Board& board) {
    const Mark own = board.toMove();
    const auto worth = [&](Cell cell) {
        return std::tuple(board.wins(cell, own), board.wins(cell, other(own)),
                          longestRunJoined(board, cell, other(own)),
                          longestRunJoined(board, cell, own));
    };
    if (const std::vector<Cell> cells = endsOfLatestRuns(board); !cells.empty()) {
        return std::ranges::max(cells, {}, worth);
    }
    for (int row = 0; row < board.rules().size(); ++row) {
        for (int column = 0; column < board.rules().size(); ++column) {
            if (isLegal(board, {row, column})) {
                return {row, column};
            }
        }
    }
    return board.freeCells().front();
}

} // namespace tictactoe::pbrain
