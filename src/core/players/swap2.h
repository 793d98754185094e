#pragma once

#include "tictactoe/player.h"

#include <array>
#include <cstdint>
#include <vector>

// The computer's part in a Swap2 opening. Each call takes about a quarter of a second at the top
// strength, and less if the budget says so.

namespace tictactoe {

// X, O and X, placed so that neither side is clearly better.
[[nodiscard]] std::array<Cell, 3> swap2Opening(Rules rules, Random& random, const Budget& budget,
                                               int strength = maxStrength);

struct Swap2Reply {
    enum class Kind : std::uint8_t { TakeX, TakeO, AddTwo };

    Kind kind = Kind::TakeO;
    // O's mark and then X's for AddTwo, and otherwise empty.
    std::vector<Cell> marks = {};
};

// Needs an unfinished game of three or five marks, and adds two only to three.
[[nodiscard]] Swap2Reply swap2Reply(const Board& board, Random& random, const Budget& budget,
                                    int strength = maxStrength);

} // namespace tictactoe
