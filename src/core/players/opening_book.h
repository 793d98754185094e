#pragma once

#include "tictactoe/board.h"

#include <span>
#include <string_view>
#include <vector>

namespace tictactoe {

// A cell is two letters, its row and its column, and the first mark is always "hh".
struct BookEntry {
    Rule rule;
    std::string_view played;
    std::string_view replies;
};

// From `tictactoe-fit book`.
extern const std::span<const BookEntry> openingBook;

// The moves that are about as good as the best, in any of the position's eight mirror images. Empty
// outside the book, which holds five in a row begun at least six cells from each edge.
[[nodiscard]] std::vector<Cell> bookMoves(const Board& board,
                                          std::span<const BookEntry> book = openingBook);

} // namespace tictactoe
