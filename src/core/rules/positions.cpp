#include "core/rules/positions.h"

#include "core/rules/variant.h"

#include <algorithm>
#include <array>
#include <vector>

namespace tictactoe {

Board boardAfter(Board board, Cell cell) {
    board.play(cell);
    return board;
}

Board passed(Board board) {
    board.setToMove(other(board.toMove()));
    return board;
}

Board imageOf(const Board& board, Symmetry symmetry) {
    Board image(board.rules());
    for (const Cell cell : board.marks()) {
        image.setToMove(ownerOf(board, cell));
        image.play(symmetry.imageOf(cell, board.rules().size()));
    }
    image.setToMove(board.toMove());
    return image;
}

Board withoutPast(const Board& board) {
    return imageOf(board, {});
}

bool haveSameMarks(const Board& left, const Board& right) {
    return std::ranges::equal(marksInOrder(left), marksInOrder(right)) &&
           left.rules().size() == right.rules().size() && left.toMove() == right.toMove() &&
           left.marks().size() == right.marks().size() &&
           std::ranges::all_of(left.marks(),
                               [&](Cell cell) { return left.at(cell) == right.at(cell); });
}

bool wasPlayedInTurns(const Board& board) {
    Mark next = Mark::X;
    for (const Cell cell : board.moves()) {
        if (!board.holds(cell, next)) {
            return false;
        }
        next = other(next);
    }
    return next == board.toMove();
}

std::optional<Game> gameLeadingTo(const Board& board) {
    std::array<std::vector<Cell>, 2> sides;
    for (const Cell cell : board.marks()) {
        sides[board.holds(cell, Mark::X) ? 0 : 1].push_back(cell);
    }
    Game game(board.rules());
    for (std::size_t turn = 0; turn < board.marks().size(); ++turn) {
        const std::vector<Cell>& cells = sides[turn % 2];
        if (turn / 2 >= cells.size() || game.play(cells[turn / 2])) {
            return std::nullopt;
        }
    }
    return game.board().toMove() == board.toMove() ? std::optional(game) : std::nullopt;
}

} // namespace tictactoe
