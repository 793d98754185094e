#include "fit/self_play.h"

#include "core/rules/windows.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <sstream>
#include <stdexcept>

namespace tictactoe::fit {
namespace {

// A game that lasts longer is nearly always drawn, and teaches little.
constexpr int longestGame = 110;
constexpr int carelessPercentInLessons = 6;
constexpr int mostLeadInLessons = 350;
constexpr int mostLeadInPairs = 130;
constexpr int triesForBalance = 100;

Board randomOpening(Rules rules, Random& random) {
    const int side = std::min(5 + 2 * random.below(2), rules.size());
    const Cell corner{random.below(rules.size() - side + 1), random.below(rules.size() - side + 1)};
    const int markCount = std::min(2 + random.below(5), 2 * rules.lineLength() - 4);
    Board board(rules);
    while (board.moveCount() < markCount) {
        const Cell cell{corner.row + random.below(side), corner.column + random.below(side)};
        if (board.isFree(cell)) {
            board.play(cell);
        }
    }
    return board;
}

// It may be taken or off the board.
Cell cellNearRecentMove(const Board& board, Random& random) {
    const int back = random.below(std::min(board.moveCount(), 4));
    const Cell anchor = board.moves()[board.moveCount() - 1 - back];
    return {anchor.row + random.below(5) - 2, anchor.column + random.below(5) - 2};
}

RecordedGame parseGame(const std::string& line) {
    std::istringstream words(line);
    int size = 0;
    int lineLength = 0;
    char winner = 0;
    words >> size >> lineLength >> winner;
    const std::optional<Rules> rules = Rules::make(size, lineLength);
    if (!rules) {
        throw std::runtime_error("no board size and line length in: " + line);
    }
    RecordedGame game{*rules};
    if (winner != '-') {
        game.winner = winner == 'X' ? Mark::X : Mark::O;
    }
    Board board(*rules);
    char comma = 0;
    for (RecordedMove move; words >> move.cell.row >> comma >> move.cell.column; move = {}) {
        if (int score = 0; words.peek() == ',' && words >> comma >> score) {
            move.score = score;
        }
        if (!board.isFree(move.cell)) {
            throw std::runtime_error("an illegal move in: " + line);
        }
        board.play(move.cell);
        game.moves.push_back(move);
    }
    return game;
}

} // namespace

void writeGame(std::ostream& out, const RecordedGame& game) {
    out << game.rules.size() << ' ' << game.rules.lineLength() << ' '
        << (game.winner ? "XO"[static_cast<int>(*game.winner)] : '-');
    for (const RecordedMove& move : game.moves) {
        out << ' ' << move.cell.row << ',' << move.cell.column;
        if (move.score) {
            out << ',' << *move.score;
        }
    }
    out << '\n' << std::flush;
}

std::vector<RecordedGame> readGames(std::istream& in) {
    std::vector<RecordedGame> games;
    for (std::string line; std::getline(in, line);) {
        games.push_back(parseGame(line));
    }
    return games;
}

RecordedGame SelfPlay::lesson(Engine& engine) {
    return playOut(balancedOpening(mostLeadInLessons), engine, engine, carelessPercentInLessons);
}

int SelfPlay::pair(const Contestant& first, const Contestant& second, std::ostream* log) {
    const Board opening = balancedOpening(mostLeadInPairs);
    int lead = 0;
    for (const Mark side : {Mark::X, Mark::O}) {
        Engine own(first.weights, first.tuning);
        Engine rival(second.weights, second.tuning);
        const RecordedGame game =
            side == Mark::X ? playOut(opening, own, rival, 0) : playOut(opening, rival, own, 0);
        if (game.winner) {
            lead += game.winner == side ? 1 : -1;
        }
        if (log != nullptr) {
            writeGame(*log, game);
        }
    }
    return lead;
}

Board SelfPlay::balancedOpening(int mostLead) {
    for (int tries = 1;; ++tries) {
        Board board = randomOpening(rules_, random_);
        const int score = judge_.search(board, random_, {}, {nodes_ / 4}).best.score;
        if (std::abs(score) <= mostLead || tries == triesForBalance) {
            return board;
        }
    }
}

RecordedGame SelfPlay::playOut(Board board, Engine& x, Engine& o, int carelessPercent) {
    RecordedGame game{rules_};
    for (const Cell cell : board.moves()) {
        game.moves.push_back({cell});
    }
    while (!game.winner && board.moveCount() < longestGame && anyLinePossible(board)) {
        RecordedMove move{cellNearRecentMove(board, random_)};
        if (random_.below(100) >= carelessPercent || !board.isFree(move.cell) ||
            !urgentCells(board).empty()) {
            Engine& engine = board.toMove() == Mark::X ? x : o;
            const RatedMove best = engine.search(board, random_, {}, {nodes_}).best;
            move = {best.cell, best.score};
            if (best.proof && best.proof->result == Result::Win && best.proof->plies <= 5) {
                game.winner = board.toMove();
            }
        }
        game.moves.push_back(move);
        board.play(move.cell);
    }
    return game;
}

} // namespace tictactoe::fit
