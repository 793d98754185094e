// How long the coach takes on games of 100 moves.

#include "bench/timing.h"
#include "core/coach/hint.h"
#include "core/coach/review.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <iostream>

namespace tictactoe {
namespace {

constexpr int movesReviewed = 100;

double millisecondsToFirstReport(const Board& board) {
    std::atomic<bool> stop = false;
    return millisecondsOf(
        [&] { (void)analyse(board, {.stop = &stop}, [&](const Analysis&) { stop = true; }); });
}

// A win that comes too early is taken back with the moves that led to it, and play goes on.
Game longGame(Rules rules, Opponent opponent, std::uint64_t seed) {
    constexpr int strength = 4;
    const auto player = makePlayer(opponent, strength);
    Random random(seed);
    Game game(rules);
    while (game.board().moveCount() < movesReviewed) {
        for (int back = game.outcome() ? 1 + random.below(30) : 0; back > 0; --back) {
            game.undo();
        }
        game.play(player->choose(game.board(), random, {}));
    }
    return game;
}

void measureCoach(Rules rules, Opponent opponent) {
    std::array<double, 4> slowest = {};
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        const Game game = longGame(rules, opponent, seed);
        Board halfway = game.board();
        while (halfway.moveCount() > movesReviewed / 2) {
            halfway.undo();
        }
        const std::array times = {millisecondsOf([&] { (void)reviewGame(game); }),
                                  millisecondsOf([&] { (void)hintFor(halfway); }),
                                  millisecondsOf([&] { (void)analyse(halfway); }),
                                  millisecondsToFirstReport(halfway)};
        for (std::size_t index = 0; index < times.size(); ++index) {
            slowest[index] = std::max(slowest[index], std::ceil(times[index]));
        }
    }
    std::cout << rules.size() << '/' << rules.lineLength() << ' ' << nameOf(opponent) << ": review "
              << slowest[0] << " ms, hint " << slowest[1] << " ms, analysis " << slowest[2]
              << " ms, first report " << slowest[3] << " ms" << std::endl;
}

} // namespace
} // namespace tictactoe

int main() {
    using namespace tictactoe;
    std::cout << "4/4 empty: first report "
              << millisecondsToFirstReport(Board(Rules::make(4, 4).value())) << " ms" << std::endl;
    for (const auto& [size, line] : {std::pair(15, 5), {100, 5}, {30, 7}, {100, 50}, {100, 100}}) {
        for (const Opponent opponent : {Opponent::Easy, Opponent::Medium, Opponent::Hard}) {
            measureCoach(Rules::make(size, line).value(), opponent);
        }
    }
    return 0;
}
