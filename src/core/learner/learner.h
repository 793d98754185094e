#pragma once

#include "core/learner/memory.h"
#include "tictactoe/player.h"

#include <memory>
#include <vector>

namespace tictactoe {

enum class Aim : std::uint8_t {
    // What is proved safe, and then what went well.
    PlayWell,
    // What is not proved, and then what was tried least.
    Explore,
};

// The free cells that tie for the best, going by memory alone: it does not even see a line that
// it could complete, unless a finished game has shown it.
[[nodiscard]] std::vector<Cell> favouriteCells(const LearnerMemory& memory, const Board& board,
                                               Aim aim = Aim::PlayWell);

// Picks one of them. Above 8×8, in a position never seen, any move that is new too will do.
[[nodiscard]] Cell chooseFromMemory(const LearnerMemory& memory, const Board& board, Random& random,
                                    Aim aim = Aim::PlayWell);

// Plays from a memory that someone else keeps. With none, or one of another board, it knows
// nothing.
class Learner final : public Player {
public:
    explicit Learner(std::shared_ptr<const LearnerMemory> memory) : memory_(std::move(memory)) {}

    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;

private:
    std::shared_ptr<const LearnerMemory> memory_;
};

} // namespace tictactoe
