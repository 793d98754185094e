#pragma once

#include "core/learner/memory.h"
#include "tictactoe/player.h"

#include <optional>

namespace tictactoe {

// The Learner for a caller that only ever asks for moves, as a protocol manager does. It keeps its
// own memory of the latest board, and works out for itself when a game has ended.
class SelfTaughtLearner final : public Player {
public:
    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;

    [[nodiscard]] const LearnerMemory& memory() const { return memory_; }

private:
    void learnFromAbandoned(Board board);

    LearnerMemory memory_;
    // Just after its latest move.
    std::optional<Board> latest_;
};

} // namespace tictactoe
