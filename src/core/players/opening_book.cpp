#include "core/players/opening_book.h"

#include "core/rules/legality.h"
#include "core/rules/positions.h"
#include "core/rules/symmetry.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int bookMargin = 6;

std::vector<Cell> cellsOfBook(std::string_view letters, Cell first, Symmetry symmetry) {
    std::vector<Cell> cells;
    for (; letters.size() >= 2; letters.remove_prefix(2)) {
        const Cell offset = symmetry.imageOfStep({letters[0] - 'h', letters[1] - 'h'});
        cells.push_back({first.row + offset.row, first.column + offset.column});
    }
    return cells;
}

bool hasRoomForBook(Rules rules, Cell first) {
    return rules.contains({first.row - bookMargin, first.column - bookMargin}) &&
           rules.contains({first.row + bookMargin, first.column + bookMargin});
}

} // namespace

std::vector<Cell> bookMoves(const Board& board, std::span<const BookEntry> book) {
    const Rules rules = board.rules();
    const auto played = board.moves();
    const Cell first = played.empty() ? Cell{rules.size() / 2, rules.size() / 2} : played.front();
    if (rules.lineLength() != 5 || !hasRoomForBook(rules, first) || !wasPlayedInTurns(board)) {
        return {};
    }
    std::vector<Cell> moves;
    for (const BookEntry& entry : book) {
        if (entry.rule != rules.rule() || entry.played.size() != 2 * played.size()) {
            continue;
        }
        for (const Symmetry symmetry : allSymmetries) {
            if (std::ranges::equal(cellsOfBook(entry.played, first, symmetry), played)) {
                const std::vector<Cell> replies = cellsOfBook(entry.replies, first, symmetry);
                moves.insert(moves.end(), replies.begin(), replies.end());
            }
        }
    }
    std::ranges::sort(moves);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    std::erase_if(moves, [&](Cell cell) {
        return !isLegal(board, cell) || (played.empty() && !hasRoomForBook(rules, cell));
    });
    return moves;
}

} // namespace tictactoe
