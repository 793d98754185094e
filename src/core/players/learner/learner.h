#pragma once

#include "core/players/learner/knowledge.h"
#include "core/players/learner/shape_reader.h"
#include "tictactoe/player.h"

#include <memory>
#include <vector>

namespace tictactoe {

// The legal cells that tie for the best, going by remembered positions alone.
[[nodiscard]] std::vector<Cell> favouriteCells(const LearnerMemory& memory, const Board& board,
                                               LearnerAim aim = LearnerAim::PlayWell);

// Picks one of them by its shapes. It does not even see a line that it could complete, unless
// finished games have shown it what that is worth.
[[nodiscard]] Cell chooseFromMemory(const LearnerMemory& memory, ShapeReader& reader,
                                    Random& random, LearnerAim aim = LearnerAim::PlayWell);

// Plays from what someone else keeps. Of another board it uses only the shapes, and those only if
// the line length and the rule are the same.
class Learner final : public Player {
public:
    explicit Learner(std::shared_ptr<const Knowledge> knowledge)
        : knowledge_(std::move(knowledge)) {}

    [[nodiscard]] Cell choose(const Board& board, Random& random, const Budget& budget) override;

private:
    std::shared_ptr<const Knowledge> knowledge_;
};

} // namespace tictactoe
