#include "pbrain/position.h"

#include "core/study/set_up.h"

#include <algorithm>
#include <utility>

namespace tictactoe::pbrain {

Position::Position(int size) : marks_(Rules::make(size, size).value()) {}

void Position::add(Cell cell, bool own) {
    marks_.setToMove(own ? Mark::X : Mark::O);
    marks_.play(cell);
    pass(own);
}

void Position::pass(bool own) {
    turnsBehind_ += own ? -1 : 1;
    marks_.setToMove(own ? Mark::O : Mark::X);
}

void Position::remove(Cell cell) {
    const bool own = marks_.holds(cell, Mark::X);
    marks_ = withSetUp(marks_, {{cell, std::nullopt}}, marks_.toMove());
    marks_.setToMove(own ? Mark::X : Mark::O);
    turnsBehind_ += own ? 1 : -1;
    marksChecked_ = 0;
}

void Position::swapSides() {
    Position swapped(size());
    for (const Cell cell : marks_.moves()) {
        swapped.add(cell, marks_.holds(cell, Mark::O));
    }
    *this = std::move(swapped);
}

Mark Position::ownMark(Rule rule) const {
    const int behind = turnsBehind_ + (isOwnTurn() ? 0 : 1);
    if (rule == Rule::Renju && behind != 0 && behind != 1 && !marks_.moves().empty()) {
        return marks_.holds(marks_.moves().front(), Mark::X) ? Mark::X : Mark::O;
    }
    return behind > 0 ? Mark::O : Mark::X;
}

Board Position::board(Rules rules) const {
    const Mark own = ownMark(rules.rule());
    Board result(rules);
    for (const Cell cell : marks_.moves()) {
        result.setToMove(marks_.holds(cell, Mark::X) ? own : other(own));
        result.play(cell);
    }
    result.setToMove(isOwnTurn() ? own : other(own));
    return result;
}

bool Position::hasLine(const Board& board) {
    const int first = rulesChecked_ == board.rules() ? marksChecked_ : 0;
    if (std::any_of(board.moves().begin() + first, board.moves().end(),
                    [&](Cell cell) { return board.wins(cell, board.at(cell).value()); })) {
        return true;
    }
    marksChecked_ = board.moveCount();
    rulesChecked_ = board.rules();
    return false;
}

} // namespace tictactoe::pbrain
