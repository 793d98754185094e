#include "pbrain/position.h"

#include <algorithm>

namespace tictactoe::pbrain {

Position::Position(int size) : marks_(Rules::make(size, size).value()) {}

void Position::add(Cell cell, bool own) {
    marks_.setToMove(own ? Mark::X : Mark::O);
    marks_.play(cell);
}

void Position::remove(Cell cell) {
    Position rest(size());
    for (const Cell kept : marks_.moves()) {
        if (kept != cell) {
            rest.add(kept, marks_.holds(kept, Mark::X));
        }
    }
    *this = std::move(rest);
}

Board Position::board(int lineLength) const {
    const auto isOwn = [&](Cell cell) { return marks_.holds(cell, Mark::X); };
    const auto ownCount = std::count_if(marks_.moves().begin(), marks_.moves().end(), isOwn);
    const Mark own = 2 * ownCount < marks_.moveCount() ? Mark::O : Mark::X;
    Board result(Rules::make(size(), lineLength).value());
    for (const Cell cell : marks_.moves()) {
        result.setToMove(isOwn(cell) ? own : other(own));
        result.play(cell);
    }
    result.setToMove(own);
    return result;
}

} // namespace tictactoe::pbrain
