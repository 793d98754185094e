#pragma once

#include "core/engine/search/solver.h"
#include "support/boards.h"

#include <map>
#include <string>

namespace tictactoe {

// Minimax with no pruning and no shortcut, to check the real players against. All that it knows of
// the rules comes from Game. One of them serves one set of rules.
class PlainMinimax {
public:
    Verdict afterMove(const Board& board, Cell cell) {
        Game game = Game::from(board);
        return afterMove(game, cell);
    }

    Verdict solve(const Board& board) {
        Game game = Game::from(board);
        return solve(game);
    }

private:
    Verdict afterMove(Game& game, Cell cell) {
        game.play(cell);
        const Verdict reply = solve(game);
        game.undo();
        if (reply.result == Result::Draw) {
            return {};
        }
        return {reply.result == Result::Win ? Result::Loss : Result::Win, reply.plies + 1};
    }

    Verdict solve(Game& game) {
        const Board& board = game.board();
        if (game.outcome()) {
            // Fouls are never played here, so a foul is a block that X cannot make.
            return game.outcome() == Outcome::Draw ? Verdict{}
                                                   : Verdict{Result::Loss, game.foul() ? 2 : 0};
        }
        const std::string key = drawing(board) + (board.toMove() == Mark::X ? 'X' : 'O');
        if (const auto found = known_.find(key); found != known_.end()) {
            return found->second;
        }
        Verdict best{Result::Loss, 0};
        for (const Cell cell : board.freeCells()) {
            if (!board.foulAt(cell, board.toMove())) {
                const Verdict verdict = afterMove(game, cell);
                best = verdict.rank() > best.rank() ? verdict : best;
            }
        }
        return known_[key] = best;
    }

    std::map<std::string, Verdict> known_;
};

} // namespace tictactoe
