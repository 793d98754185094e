// Usage: bench_engine_proofs FILE [THREADS [SPARE_THREES]]
// Gives the engine 200 ms to prove each win in a file, then plays each proof out. A line of the
// file holds a 15×15 game's moves as x,y from 0, up to a semicolon; '#' starts a comment. With a
// number of spare threes a side, even 0, the game is moved to 100×100 among them.

#include "bench/timing.h"
#include "core/formats/text.h"
#include "core/players/hard.h"
#include "support/clutter.h"

#include <cstdio>
#include <fstream>
#include <sstream>

using namespace tictactoe;
using namespace std::chrono_literals;

namespace {

Game gameOfLine(const std::string& line) {
    Game game(rulesOf(15, 5));
    std::istringstream text(line);
    char comma = 0;
    for (Cell cell; text >> cell.column >> comma >> cell.row;) {
        game.play(cell);
    }
    return game;
}

// Whether the claim holds, in no more moves than claimed, against a second engine's defence.
bool holdsWhenPlayedOut(Game game, Hard& attacker, Random& random) {
    const Mark side = game.board().toMove();
    const RatedMove first = attacker.report().best;
    const int lastMove = game.board().moveCount() + first.proof.value_or(Verdict{}).plies;
    game.play(first.cell);
    Hard defender;
    while (!game.outcome()) {
        Hard& mover = game.board().toMove() == side ? attacker : defender;
        game.play(mover.choose(game.board(), random, {.time = 200ms}));
    }
    const Board& board = game.board();
    return board.holds(board.moves().back(), side) && board.wins(board.moves().back(), side) &&
           board.moveCount() <= lastMove;
}

} // namespace

int main(int argc, char** argv) {
    std::ifstream file(argc > 1 ? argv[1] : "");
    const Budget budget{.time = 200ms,
                        .threads = text::number<int>(argc > 2 ? argv[2] : "").value_or(1)};
    const std::optional<int> spareThrees = text::number<int>(argc > 3 ? argv[3] : "");
    std::vector<double> times;
    int proved = 0;
    int held = 0;
    Random random(1);
    for (std::string line; std::getline(file, line);) {
        Game game = gameOfLine(line);
        if (game.board().moves().empty() || game.outcome()) {
            continue;
        }
        if (spareThrees) {
            game = Game::from(
                withSpareThrees(onLargestBoard(game.board()), std::clamp(*spareThrees, 0, 32)));
        }
        Hard hard;
        times.push_back(millisecondsOf([&] { (void)hard.choose(game.board(), random, budget); }));
        if (hard.report().best.proof.value_or(Verdict{}).result == Result::Win) {
            ++proved;
            held += holdsWhenPlayedOut(game, hard, random) ? 1 : 0;
        }
    }
    if (times.empty()) {
        std::puts("Usage: bench_engine_proofs FILE [THREADS [SPARE_THREES]]");
        return 2;
    }
    std::printf("Proved %d of %zu (median %.1f ms, slowest %.0f ms); %d held when played out\n",
                proved, times.size(), median(times), *std::max_element(times.begin(), times.end()),
                held);
    return held == proved ? 0 : 1;
}
