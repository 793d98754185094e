#pragma once

#include "tictactoe/game.h"
#include "tictactoe/player.h"

#include <functional>
#include <ostream>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace tictactoe {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << '{' << cell.row << ',' << cell.column << '}';
}

// The rows as `picture` reads them, one a line.
inline std::string drawing(const Board& board) {
    std::string text;
    for (int index = 0; index < board.rules().cellCount(); ++index) {
        const Cell cell = board.rules().cellAt(index);
        text += cell.column == 0 ? '\n' : ' ';
        text += board.isFree(cell) ? '.' : board.holds(cell, Mark::X) ? 'X' : 'O';
    }
    return text;
}

inline std::ostream& operator<<(std::ostream& out, const Board& board) {
    return out << drawing(board);
}

inline std::ostream& operator<<(std::ostream& out, Rules rules) {
    return out << rules.size() << '/' << rules.lineLength() << ' ' << ruleName(rules.rule());
}

inline Rules rulesOf(int size, int lineLength, Rule rule = Rule::Freestyle) {
    return Rules::make(size, lineLength, rule).value();
}

inline void put(Board& board, Cell cell, Mark mark) {
    board.setToMove(mark);
    board.play(cell);
}

inline Board boardWith(Rules rules, const std::vector<Cell>& xs, const std::vector<Cell>& os,
                       Mark toMove = Mark::X) {
    Board board(rules);
    for (const Cell cell : xs) {
        put(board, cell, Mark::X);
    }
    for (const Cell cell : os) {
        put(board, cell, Mark::O);
    }
    board.setToMove(toMove);
    return board;
}

// Reads rows such as "X O .". O is to move when X has more marks.
inline Board picture(const std::vector<std::string>& rows, int lineLength = 0,
                     Rule rule = Rule::Freestyle) {
    const int size = static_cast<int>(rows.size());
    Board board(rulesOf(size, lineLength == 0 ? Rules::usualLineLength(size) : lineLength, rule));
    int lead = 0;
    for (int index = 0; index < size * size; ++index) {
        const Cell cell = board.rules().cellAt(index);
        const char content = rows.at(cell.row).at(2 * static_cast<std::size_t>(cell.column));
        if (content != '.') {
            put(board, cell, content == 'X' ? Mark::X : Mark::O);
            lead += content == 'X' ? 1 : -1;
        }
    }
    board.setToMove(lead > 0 ? Mark::O : Mark::X);
    return board;
}

// Moves in pos notation for 15×15, played in the middle of a board at least that large.
inline Board centredPosition(const char* moves, Rules rules) {
    Board board(rules);
    const int margin = (rules.size() - 15) / 2;
    std::istringstream text(moves);
    char letter = 0;
    for (int number = 0; text >> letter >> number;) {
        board.play({margin + 15 - number, margin + letter - 'a'});
    }
    return board;
}

inline Game gameOfMoves(Rules rules, const std::vector<Cell>& moves) {
    Game game(rules);
    for (const Cell cell : moves) {
        if (game.play(cell)) {
            throw std::logic_error("illegal move on" + drawing(game.board()));
        }
    }
    return game;
}

// Each of the 4,520 unfinished 3×3 positions, once.
inline std::vector<Board> unfinishedClassicPositions() {
    std::vector<Board> positions;
    std::set<std::string> seen;
    Game game;
    const std::function<void()> walk = [&] {
        if (game.outcome() || !seen.insert(drawing(game.board())).second) {
            return;
        }
        positions.push_back(game.board());
        for (const Cell cell : game.board().freeCells()) {
            game.play(cell);
            walk();
            game.undo();
        }
    };
    walk();
    return positions;
}

// Plays a game out from where it stands.
inline Outcome playOut(Game& game, Player& x, Player& o, Random& random,
                       const Budget& budget = {}) {
    while (!game.outcome()) {
        Player& player = game.board().toMove() == Mark::X ? x : o;
        if (game.play(player.choose(game.board(), random, budget))) {
            throw std::logic_error("illegal move on" + drawing(game.board()));
        }
    }
    return game.outcome().value();
}

} // namespace tictactoe
