#pragma once

#include "core/rules/symmetry.h"
#include "tictactoe/board.h"

#include <array>
#include <cstdint>

namespace tictactoe {

// A hash of the marks on a board that is the same for its rotations and mirrors. Stored memories
// depend on its values.
class PositionKey {
public:
    // The empty board.
    explicit PositionKey(Rules rules) : rules_(rules) {}
    explicit PositionKey(const Board& board);

    // The position with this mark added, or taken away if it is there.
    [[nodiscard]] PositionKey toggled(Cell cell, Mark mark) const;
    [[nodiscard]] std::uint64_t value() const;

private:
    Rules rules_;
    std::array<std::uint64_t, allSymmetries.size()> hashes_ = {};
};

} // namespace tictactoe
