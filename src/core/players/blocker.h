#pragma once

#include "tictactoe/player.h"

namespace tictactoe {

// Wins if it can, else blocks, else picks a legal cell uniformly.
class Blocker final : public Player {
public:
    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;
};

} // namespace tictactoe
