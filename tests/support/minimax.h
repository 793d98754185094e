#pragma once

#include "core/search/solver.h"
#include "support/boards.h"

#include <map>
#include <string>

namespace tictactoe {

// Minimax with no pruning and no shortcut, to check the real players against.
class PlainMinimax {
public:
    Verdict afterMove(Board board, Cell cell) {
        if (board.wins(cell, board.toMove())) {
            return {Result::Win, 1};
        }
        board.play(cell);
        const Verdict reply = board.isFull() ? Verdict{} : solve(board);
        if (reply.result == Result::Draw) {
            return {};
        }
        return {reply.result == Result::Win ? Result::Loss : Result::Win, reply.plies + 1};
    }

    Verdict solve(const Board& board) {
        const std::string key = drawing(board);
        if (const auto found = known_.find(key); found != known_.end()) {
            return found->second;
        }
        Verdict best{Result::Loss, 0};
        for (const Cell cell : board.freeCells()) {
            const Verdict verdict = afterMove(board, cell);
            best = verdict.rank() > best.rank() ? verdict : best;
        }
        return known_[key] = best;
    }

private:
    std::map<std::string, Verdict> known_;
};

} // namespace tictactoe
