#pragma once

#include "core/players/learner/line_sight.h"

#include <vector>

namespace tictactoe {

// The board as the Learner sees it: what the four lines through each free cell hold for each side.
// It only describes; what any of it is worth has to be learned.
class ShapeBoard {
public:
    enum class Content : std::uint8_t { X, O, Free, Wall };

    // All but `content` has an entry for X and one for O.
    struct Spot {
        std::array<CellSight, 2> sights = {};
        // For each direction, the best kind in the other three, from an open two up.
        std::array<std::array<LineKind, allDirections.size()>, 2> across = {};
        // The two best kinds, and all four in any order, each as one number.
        std::array<std::uint8_t, 2> bestTwo = {};
        std::array<std::uint16_t, 2> allFour = {};
        std::array<std::uint8_t, 2> neighbours = {};
        Content content = Content::Wall;

        // Works out the rest of what follows from a side's sights.
        void sumUp(std::size_t side);
    };

    // How many free cells have each pair of kinds: X's best two, O's best two, and the best of
    // each.
    using Census = std::array<std::array<std::int16_t, kindPairCount>, 3>;

    explicit ShapeBoard(const Board& board);

    [[nodiscard]] const Board& board() const { return board_; }
    void play(Cell cell);

    [[nodiscard]] const Spot& spot(Cell cell) const { return spots_[slotOf(cell)]; }
    // Up to LineSight::farthest steps, even off the board.
    [[nodiscard]] const Spot& spot(Cell cell, std::size_t direction, int steps) const {
        return spots_[slotOf(cell) + steps * steps_[direction]];
    }
    // With a mark of the side to move on this free cell.
    [[nodiscard]] Census censusWith(Cell cell) const;

    // The cells whose spot, or a spot that their sights cover, may have changed since the side to
    // move last asked. Some are marked by now.
    [[nodiscard]] const std::vector<Cell>& takeChanged();

private:
    static constexpr int border = LineSight::farthest;
    static constexpr std::uint8_t changedForBoth = 3;

    [[nodiscard]] int slotOf(Cell cell) const {
        return (cell.row + border) * stride_ + cell.column + border;
    }
    void put(Cell cell);
    template <typename See>
    void scan(int slot, Content content, std::size_t direction, int reach, See&& see) const;
    void rescan(int slot, std::size_t direction, int reach);
    void setSight(int slot, std::size_t side, std::size_t direction, LineSight sight);
    void touchAlong(int slot, std::size_t direction);

    Board board_;
    int stride_;
    std::array<int, allDirections.size()> steps_;
    std::vector<Spot> spots_;
    // For each slot, a bit for each side.
    std::vector<std::uint8_t> changed_;
    std::vector<Cell> taken_;
    Census census_ = {};
};

} // namespace tictactoe
