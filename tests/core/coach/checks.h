#pragma once

#include "support/boards.h"

#include <algorithm>

// Slow and plain counterparts of what the coach works out, which try each cell in turn.
namespace tictactoe {

inline std::vector<Cell> triedWins(const Board& board, Mark mark) {
    std::vector<Cell> cells = board.freeCells();
    std::erase_if(cells, [&](Cell cell) { return !board.wins(cell, mark); });
    return cells;
}

inline std::vector<Cell> triedNewWins(Board board, Cell cell, Mark mark) {
    const Board before = board;
    put(board, cell, mark);
    std::vector<Cell> cells = triedWins(board, mark);
    std::erase_if(cells, [&](Cell win) { return before.wins(win, mark); });
    return cells;
}

// Whether a mark on the cell makes new cells to win on, and some are left after every legal reply.
inline bool triedFork(Board board, Cell cell, Mark mark) {
    const std::vector<Cell> wins = triedNewWins(board, cell, mark);
    if (wins.empty() || board.wins(cell, mark) || board.foulAt(cell, mark)) {
        return false;
    }
    put(board, cell, mark);
    for (const Cell reply : board.freeCells()) {
        const bool legal = !board.foulAt(reply, other(mark));
        board.play(reply);
        if (legal && std::none_of(wins.begin(), wins.end(), [&](Cell win) {
                return win != reply && board.wins(win, mark);
            })) {
            return false;
        }
        board.undo();
    }
    return true;
}

inline std::vector<Cell> triedForks(const Board& board, Mark mark) {
    std::vector<Cell> cells = board.freeCells();
    std::erase_if(cells, [&](Cell cell) { return !triedFork(board, cell, mark); });
    return cells;
}

inline Game gameOfPos(const char* moves, Rule rule = Rule::Freestyle) {
    const Rules rules = rulesOf(15, 5, rule);
    return gameOfMoves(rules, centredPosition(moves, rules).moves());
}

// Whether these are exactly the lines on which a mark on the cell makes new cells to win on.
inline bool areForkLines(const Board& board, Cell cell, Mark mark, const std::vector<Line>& lines) {
    const std::vector<Cell> wins = triedNewWins(board, cell, mark);
    const auto isOnALine = [&](Cell win) {
        return std::any_of(lines.begin(), lines.end(),
                           [&](const Line& line) { return line.contains(win); });
    };
    const auto isNeeded = [&](const Line& line) {
        return line.contains(cell) && board.rules().contains(line.first) &&
               board.rules().contains(line.last()) &&
               std::any_of(wins.begin(), wins.end(), [&](Cell win) { return line.contains(win); });
    };
    return !wins.empty() && std::all_of(wins.begin(), wins.end(), isOnALine) &&
           std::all_of(lines.begin(), lines.end(), isNeeded);
}

// Up to this many random moves, none of which ends the game.
inline Game randomUnfinishedGame(Rules rules, int moves, Random& random) {
    Game game(rules);
    for (int tries = 0; tries < moves; ++tries) {
        game.play(random.pick(game.board().freeCells()));
        if (game.outcome()) {
            game.undo();
        }
    }
    return game;
}

} // namespace tictactoe
