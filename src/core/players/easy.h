#pragma once

#include "tictactoe/player.h"

namespace tictactoe {

// Picks a legal cell uniformly.
class Easy final : public Player {
public:
    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;
};

} // namespace tictactoe
