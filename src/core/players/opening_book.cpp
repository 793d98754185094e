#include "core/players/opening_book.h"

#include "core/rules/legality.h"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

constexpr int bookMargin = 6;
constexpr int mirrorImageCount = 8;

std::vector<Cell> cellsOfBook(std::string_view letters, Cell first, int image) {
    std::vector<Cell> cells;
    for (; letters.size() >= 2; letters.remove_prefix(2)) {
        int rows = (letters[0] - 'h') * ((image & 1) != 0 ? -1 : 1);
        int columns = (letters[1] - 'h') * ((image & 2) != 0 ? -1 : 1);
        if ((image & 4) != 0) {
            std::swap(rows, columns);
        }
        cells.push_back({first.row + rows, first.column + columns});
    }
    return cells;
}

bool hasRoomForBook(Rules rules, Cell first) {
    return rules.contains({first.row - bookMargin, first.column - bookMargin}) &&
           rules.contains({first.row + bookMargin, first.column + bookMargin});
}

// A position that was set up need not be so.
bool wasPlayedInTurn(const Board& board) {
    Mark mark = Mark::X;
    for (const Cell cell : board.moves()) {
        if (!board.holds(cell, std::exchange(mark, other(mark)))) {
            return false;
        }
    }
    return board.toMove() == mark;
}

} // namespace

std::vector<Cell> bookMoves(const Board& board, std::span<const BookEntry> book) {
    const Rules rules = board.rules();
    const auto played = board.moves();
    const Cell first = played.empty() ? Cell{rules.size() / 2, rules.size() / 2} : played.front();
    if (rules.lineLength() != 5 || !hasRoomForBook(rules, first) || !wasPlayedInTurn(board)) {
        return {};
    }
    std::vector<Cell> moves;
    for (const BookEntry& entry : book) {
        if (entry.rule != rules.rule() || entry.played.size() != 2 * played.size()) {
            continue;
        }
        for (int image = 0; image < mirrorImageCount; ++image) {
            if (std::ranges::equal(cellsOfBook(entry.played, first, image), played)) {
                const std::vector<Cell> replies = cellsOfBook(entry.replies, first, image);
                moves.insert(moves.end(), replies.begin(), replies.end());
            }
        }
    }
    std::sort(moves.begin(), moves.end());
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    std::erase_if(moves, [&](Cell cell) {
        return !isLegal(board, cell) || (played.empty() && !hasRoomForBook(rules, cell));
    });
    return moves;
}

} // namespace tictactoe
