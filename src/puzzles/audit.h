#pragma once

#include "core/exercises/exercise.h"

#include <string>
#include <vector>

namespace tictactoe::puzzles {

// Proves puzzles again, and plays them as the game would.
class Audit {
public:
    // What is wrong with the puzzle, or nothing.
    [[nodiscard]] std::string check(const Exercise& puzzle);
    // The processor time that the proofs, rulings and hints took.
    [[nodiscard]] std::string timings() const;

private:
    [[nodiscard]] std::string playThrough(const Exercise& puzzle);
    [[nodiscard]] std::string tryOtherMove(const Exercise& puzzle);

    // In milliseconds.
    std::vector<int> proofs_;
    std::vector<int> hints_;
    std::vector<int> rightMoves_;
    std::vector<int> otherMoves_;
};

} // namespace tictactoe::puzzles
