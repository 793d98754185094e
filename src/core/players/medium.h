#pragma once

#include "tictactoe/player.h"

namespace tictactoe {

// Wins if it can, else blocks, else plays a best move two times in three and a random one
// otherwise.
class Medium final : public Player {
public:
    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;
};

} // namespace tictactoe
