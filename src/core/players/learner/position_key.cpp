#include "core/players/learner/position_key.h"

#include "core/rules/positions.h"
#include "tictactoe/player.h"

#include <algorithm>

namespace tictactoe {

PositionKey::PositionKey(const Board& board) : rules_(board.rules()) {
    for (const Cell cell : board.moves()) {
        *this = toggled(cell, ownerOf(board, cell));
    }
}

PositionKey PositionKey::toggled(Cell cell, Mark mark) const {
    PositionKey result = *this;
    for (std::size_t turn = 0; turn < allSymmetries.size(); ++turn) {
        const Cell image = allSymmetries[turn].imageOf(cell, rules_.size());
        const int feature = 2 * rules_.indexOf(image) + static_cast<int>(mark);
        result.hashes_[turn] ^= Random(static_cast<std::uint64_t>(feature)).next();
    }
    return result;
}

std::uint64_t PositionKey::value() const {
    return *std::ranges::min_element(hashes_);
}

} // namespace tictactoe
