#pragma once

#include "core/engine/search/engine.h"
#include "core/exercises/exercise.h"
#include "core/exercises/prover.h"

#include <set>
#include <vector>

namespace tictactoe::puzzles {

// How many puzzles of each kind to make on one board.
struct Order {
    Rules rules;
    // For wins in 1, 2, 3 and so on. The last also stands for all longer ones.
    std::vector<int> wins;
    int defences = 0;

    [[nodiscard]] bool isFilled() const { return defences == 0 && !wantsWins(); }
    [[nodiscard]] bool wantsWins() const;
    [[nodiscard]] int shortestWanted() const;
    // A long win can be proved the shortest only where the defender has threats too. So these come
    // from variations in which the defender has made a three or two instead of defending.
    [[nodiscard]] bool wantsOnlyLongWins() const;
};

// Has the engine play itself, and keeps the positions that make fair puzzles with cheap proofs.
class Maker {
public:
    Maker(Order order, std::uint64_t seed) : order_(std::move(order)), random_(seed) {}

    // Plays one game, which gives at most one win and one defence.
    [[nodiscard]] std::vector<Exercise> next();
    // What is still to be made.
    [[nodiscard]] const Order& order() const { return order_; }

private:
    [[nodiscard]] std::vector<Board> playGame();
    [[nodiscard]] std::optional<Exercise> winFrom(const Board& board, Prover& scout);
    [[nodiscard]] std::optional<Exercise> defenceFrom(const Board& board, Prover& scout);
    [[nodiscard]] int& wanted(int moves);

    Order order_;
    Random random_;
    Engine engine_;
    std::set<std::uint64_t> seen_;
};

} // namespace tictactoe::puzzles
