#pragma once

#include "core/players/learner/shape_memory.h"
#include "tictactoe/player.h"

#include <functional>
#include <vector>

namespace tictactoe {

enum class LearnerAim : std::uint8_t {
    // What is proved safe, and then what went well.
    PlayWell,
    // What is not proved, and then what was tried least; among shapes, with some chance.
    Explore,
};

// Follows one game, and reads its board by the shapes that were learned. The memory must outlive
// it, and stay as it is meanwhile.
class ShapeReader {
public:
    static constexpr float noLiking = -1e30F;

    ShapeReader(const ShapeMemory& memory, const Board& board);

    [[nodiscard]] const ShapeBoard& shapes() const { return shapes_; }
    [[nodiscard]] const Board& board() const { return shapes_.board(); }
    void play(Cell cell) { shapes_.play(cell); }

    // For the side to move and each cell in reading order; `noLiking` for a marked one.
    [[nodiscard]] const std::vector<float>& likings();

    // Of the few allowed cells that it likes best, the one that leaves the best survey. It tries
    // no reply. Empty when no free cell is allowed.
    [[nodiscard]] std::optional<Cell> choose(Random& random, LearnerAim aim,
                                             const std::function<bool(Cell)>& allowed);

private:
    const ShapeMemory& memory_;
    ShapeBoard shapes_;
    std::array<std::vector<float>, 2> likings_;
};

} // namespace tictactoe
