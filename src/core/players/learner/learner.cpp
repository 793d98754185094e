#include "core/players/learner/learner.h"

#include "core/players/learner/finished_game.h"
#include "core/rules/legality.h"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

// Compared in order; more is better.
using Appeal = std::pair<int, std::int64_t>;

// Up to here positions repeat, so that their counts say more than shapes do.
constexpr int largestSizeCounted = 4;
// Above this, looking up every free cell would be most of the work and next to never find one.
constexpr int largestSizeSearchedWhole = 8;

Appeal appealOf(const Experience& move, LearnerAim aim, bool counted) {
    const std::int64_t freshness = -std::int64_t{move.games};
    if (aim == LearnerAim::Explore) {
        return {move.isProved() ? 0 : 1, counted ? freshness : 0};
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
    return {move.atLeast, counted ? mean : 0};
}

} // namespace

std::vector<Cell> favouriteCells(const LearnerMemory& memory, const Board& board, LearnerAim aim) {
    if (memory.rules() != board.rules() || !marksTellTurn(board)) {
        return playableCells(board);
    }
    const PositionKey position(board);
    std::vector<Cell> cells;
    Appeal best = {};
    for (const Cell cell : playableCells(board)) {
        const Appeal appeal = appealOf(memory.recall(position.toggled(cell, board.toMove())), aim,
                                       board.rules().size() <= largestSizeCounted);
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

Cell chooseFromMemory(const LearnerMemory& memory, ShapeReader& reader, Random& random,
                      LearnerAim aim) {
    const Board& board = reader.board();
    const int size = board.rules().size();
    std::optional<Cell> choice;
    if (aim == LearnerAim::Explore && size > largestSizeCounted) {
        choice = reader.choose(random, aim, [&](Cell cell) { return isLegal(board, cell); });
    } else if (size > largestSizeSearchedWhole) {
        const PositionKey position(board);
        const bool remembers = memory.rules() == board.rules() && marksTellTurn(board);
        if (!remembers || memory.recall(position).games == 0) {
            choice = reader.choose(random, aim, [&](Cell cell) {
                const Experience known = memory.recall(position.toggled(cell, board.toMove()));
                return isLegal(board, cell) && !(remembers && known.atMost == Experience::loss);
            });
        }
    }
    if (choice) {
        return *choice;
    }
    const std::vector<Cell> cells = favouriteCells(memory, board, aim);
    const auto isFavourite = [&](Cell cell) { return std::ranges::binary_search(cells, cell); };
    return cells.size() == 1 ? cells.front()
                             : reader.choose(random, aim, isFavourite).value_or(cells.front());
}

Cell Learner::choose(const Board& board, Random& random, const Budget& /*budget*/) {
    if (!knowledge_ || !knowledge_->shapes.serves(board.rules())) {
        return random.pick(playableCells(board));
    }
    if (knowledge_->shapes.gameCount() == 0) {
        return random.pick(favouriteCells(knowledge_->positions, board));
    }
    ShapeReader reader(knowledge_->shapes, board);
    return chooseFromMemory(knowledge_->positions, reader, random);
}

} // namespace tictactoe
