#include "core/study/set_up.h"

#include "core/rules/positions.h"
#include "core/rules/variant.h"

#include <map>

namespace tictactoe {

std::optional<SetUpFault> faultOfSetUp(const Board& board) {
    if (const Variant* variant = variantOf(board.rules())) {
        const std::optional<Finish> finish = variant->finishOf(board);
        if (!finish || finish->outcome == Outcome::Draw) {
            return finish ? std::optional(SetUpFault::Full) : std::nullopt;
        }
        return finish->outcome == Outcome::XWins ? SetUpFault::XHasWon : SetUpFault::OHasWon;
    }
    for (const Cell cell : board.moves()) {
        const Mark mark = ownerOf(board, cell);
        if (board.wins(cell, mark)) {
            return mark == Mark::X ? SetUpFault::XHasWon : SetUpFault::OHasWon;
        }
    }
    return board.isFull() ? std::optional(SetUpFault::Full) : std::nullopt;
}

Board withSetUp(const Board& board, const std::vector<SetUpMark>& marks, Mark toMove) {
    std::map<Cell, std::optional<Mark>> contents;
    for (const SetUpMark& mark : marks) {
        contents[mark.cell] = mark.content;
    }
    Board result(board.rules());
    const auto put = [&](Cell cell, std::optional<Mark> mark) {
        if (mark && result.isFree(cell)) {
            result.setToMove(*mark);
            result.play(cell);
        }
    };
    for (const Cell cell : board.marks()) {
        put(cell, contents.contains(cell) ? std::nullopt : board.at(cell));
    }
    for (const SetUpMark& mark : marks) {
        put(mark.cell, contents[mark.cell]);
    }
    result.setToMove(toMove);
    return result;
}

std::vector<SetUpMark> setUpBetween(const Board& before, const Board& after) {
    std::vector<SetUpMark> marks;
    for (const Cell cell : after.marks()) {
        if (before.at(cell) != after.at(cell)) {
            marks.push_back({cell, after.at(cell)});
        }
    }
    for (const Cell cell : before.marks()) {
        if (after.isFree(cell)) {
            marks.push_back({cell, std::nullopt});
        }
    }
    return marks;
}

std::vector<SetUpMark> imageOf(std::vector<SetUpMark> marks, Symmetry symmetry, Rules rules) {
    for (SetUpMark& mark : marks) {
        mark.cell = symmetry.imageOf(mark.cell, rules.size());
    }
    return marks;
}

} // namespace tictactoe
