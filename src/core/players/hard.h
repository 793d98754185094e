#pragma once

#include "core/search/engine.h"
#include "tictactoe/player.h"

#include <vector>

namespace tictactoe {

// Plays perfectly up to 4×4, and searches on larger boards.
class Hard final : public Player {
public:
    explicit Hard(int strength = maxStrength) : strength_(strength) {}

    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;

    // The search behind the latest move.
    [[nodiscard]] const SearchReport& report() const { return report_; }

    // Every move that Hard might choose on a board where it is exact.
    [[nodiscard]] static std::vector<Cell> perfectMoves(const Board& board);

private:
    int strength_;
    Engine engine_;
    SearchReport report_;
};

} // namespace tictactoe
