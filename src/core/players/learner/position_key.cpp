#include "core/players/learner/position_key.h"

#include "tictactoe/player.h"

#include <algorithm>

namespace tictactoe {

PositionKey::PositionKey(const Board& board) : rules_(board.rules()) {
    for (const Cell cell : board.moves()) {
        *this = toggled(cell, board.holds(cell, Mark::X) ? Mark::X : Mark::O);
    }
}

PositionKey PositionKey::toggled(Cell cell, Mark mark) const {
    const int last = rules_.size() - 1;
    const int top = cell.row;
    const int left = cell.column;
    const int bottom = last - top;
    const int right = last - left;
    const std::array<Cell, 8> images = {{{top, left},
                                         {top, right},
                                         {bottom, left},
                                         {bottom, right},
                                         {left, top},
                                         {right, top},
                                         {left, bottom},
                                         {right, bottom}}};
    PositionKey result = *this;
    for (std::size_t turn = 0; turn < images.size(); ++turn) {
        const int feature = 2 * rules_.indexOf(images[turn]) + static_cast<int>(mark);
        result.hashes_[turn] ^= Random(static_cast<std::uint64_t>(feature)).next();
    }
    return result;
}

std::uint64_t PositionKey::value() const {
    return *std::min_element(hashes_.begin(), hashes_.end());
}

} // namespace tictactoe
