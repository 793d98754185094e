#pragma once

#include "core/players/learner/shape_board.h"

#include <optional>
#include <vector>

// What the Learner has weights for, always from the view of the side to move. Stored shapes depend
// on these numbers, so a change here needs a new version of their format.
namespace tictactoe {

// What can be said of one free cell. Each trait is the number of a weight, and may come up twice.
class Traits {
public:
    static constexpr int count = 1190;

    [[nodiscard]] static Traits of(const ShapeBoard& board, Cell cell);
    // Only those that come from the cell's own four lines.
    [[nodiscard]] static Traits of(const CellSight& own, const CellSight& others);

    // For a trait that tells of one line alone.
    [[nodiscard]] static std::optional<LineKind> kindOf(int trait);

    [[nodiscard]] auto begin() const { return traits_.begin(); }
    [[nodiscard]] auto end() const { return traits_.begin() + static_cast<std::ptrdiff_t>(size_); }

private:
    // The condition is an argument because a branch on it would mispredict all the time.
    void add(int trait, bool present = true) {
        traits_[size_] = static_cast<std::uint16_t>(trait);
        size_ += static_cast<std::size_t>(present);
    }
    void addLines(const ShapeBoard::Spot& spot, std::size_t own);
    void addCrossings(const ShapeBoard& board, Cell cell, std::size_t direction, std::size_t view);

    std::array<std::uint16_t, 144> traits_;
    std::size_t size_ = 0;
};

// How much there is of one sort of cell.
struct Amount {
    static constexpr int sortCount = 310;

    int sort = 0;
    float size = 0;
};

// What the whole board holds just after a move.
using Survey = std::vector<Amount>;

[[nodiscard]] Survey surveyWith(const ShapeBoard& board, Cell cell);

} // namespace tictactoe
