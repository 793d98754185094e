#include "core/learner/learner.h"

#include "core/learner/finished_game.h"
#include "core/rules/fouls.h"

#include <utility>

namespace tictactoe {
namespace {

// Compared in order; more is better.
using Appeal = std::pair<int, std::int64_t>;

Appeal appealOf(const Experience& move, Aim aim) {
    const std::int64_t freshness = -std::int64_t{move.games};
    if (aim == Aim::Explore) {
        return {move.isProved() ? 0 : 1, freshness};
    }
    // The last resort; the one tried least is the likeliest to lose in a new way.
    if (move.atMost == Experience::loss) {
        return {Experience::loss - 1, freshness};
    }
    // Mean points in whole numbers, which are the same everywhere. An untried move counts as one
    // game that went a little worse than a draw.
    constexpr std::int64_t scale = 1000;
    constexpr std::int64_t untried = 900;
    const std::int64_t mean = (scale * move.points + untried) / (std::int64_t{move.games} + 1);
    return {move.atLeast, mean};
}

} // namespace

std::vector<Cell> favouriteCells(const LearnerMemory& memory, const Board& board, Aim aim) {
    if (!marksTellTurn(board)) {
        return playableCells(board);
    }
    const PositionKey position(board);
    std::vector<Cell> cells;
    Appeal best = {};
    for (const Cell cell : playableCells(board)) {
        const Appeal appeal = appealOf(memory.recall(position.toggled(cell, board.toMove())), aim);
        if (cells.empty() || appeal > best) {
            best = appeal;
            cells.clear();
        }
        if (appeal == best) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Cell chooseFromMemory(const LearnerMemory& memory, const Board& board, Random& random, Aim aim) {
    // There, looking up every free cell would be nearly all the work and next to never find one.
    constexpr int largestSizeSearchedWhole = 8;
    if (board.rules().size() > largestSizeSearchedWhole && !board.moves().empty()) {
        const PositionKey position(board);
        const Cell cell = random.pick(playableCells(board));
        if (memory.recall(position).games == 0 &&
            memory.recall(position.toggled(cell, board.toMove())).games == 0) {
            return cell;
        }
    }
    return random.pick(favouriteCells(memory, board, aim));
}

Cell Learner::choose(const Board& board, Random& random, const Budget& /*budget*/) {
    const bool remembers = memory_ && memory_->rules() == board.rules();
    return remembers ? chooseFromMemory(*memory_, board, random)
                     : random.pick(playableCells(board));
}

} // namespace tictactoe
