#include "fit/self_play.h"

#include "core/engine/position/score.h"
#include "core/rules/legality.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <sstream>
#include <stdexcept>

namespace tictactoe::fit {
namespace {

// A game that lasts longer is nearly always drawn, and teaches little.
constexpr int longestGame = 80;
// A duel ends at this score, which wins 99 games in 100.
constexpr int leadThatWins = 920;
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
        if (isLegal(board, cell)) {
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
    std::string name;
    words >> size >> lineLength >> name >> winner;
    const std::optional<Rule> rule = ruleNamed(name);
    const std::optional<Rules> rules = rule ? Rules::make(size, lineLength, *rule) : std::nullopt;
    if (!rules) {
        throw std::runtime_error("no board size, line length and rule in: " + line);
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
    out << game.rules.size() << ' ' << game.rules.lineLength() << ' ' << ruleName(game.rules.rule())
        << ' ' << (game.winner ? "XO"[static_cast<int>(*game.winner)] : '-');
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

RecordedGame SelfPlay::lesson(Engine& engine, std::uint64_t nodes) {
    return playOut(balancedOpening(mostLeadInLessons, nodes), {engine, nodes}, {engine, nodes},
                   carelessPercentInLessons);
}

int SelfPlay::pair(const Contestant& first, const Contestant& second, std::ostream* log) {
    const Board opening = balancedOpening(mostLeadInPairs, second.nodes);
    int lead = 0;
    for (const Mark side : {Mark::X, Mark::O}) {
        Engine firstEngine(first.setup);
        Engine secondEngine(second.setup);
        const Side own{firstEngine, first.nodes};
        const Side rival{secondEngine, second.nodes};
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

Board SelfPlay::balancedOpening(int mostLead, std::uint64_t nodes) {
    for (int tries = 1;; ++tries) {
        Board board = randomOpening(rules_, random_);
        const int score = judge_.search(board, random_, {}, {nodes / 4}).best.score;
        if (std::abs(score) <= mostLead || tries == triesForBalance) {
            return board;
        }
    }
}

RecordedGame SelfPlay::playOut(Board board, Side x, Side o, int carelessPercent) {
    RecordedGame game{rules_};
    for (const Cell cell : board.moves()) {
        game.moves.push_back({cell});
    }
    while (!game.winner && board.moveCount() < longestGame && anyLinePossible(board)) {
        RecordedMove move{cellNearRecentMove(board, random_)};
        if (random_.below(100) >= carelessPercent || !isLegal(board, move.cell) ||
            !urgentCells(board).empty()) {
            const Side side = board.toMove() == Mark::X ? x : o;
            const RatedMove best = side.engine.search(board, random_, {}, {side.nodes}).best;
            move = {best.cell, best.score};
            // A lesson goes on to show how the win is made.
            if (best.score >= (carelessPercent > 0 ? search::winIn(5) : leadThatWins)) {
                game.winner = board.toMove();
            }
        }
        game.moves.push_back(move);
        board.play(move.cell);
    }
    return game;
}

} // namespace tictactoe::fit
