#pragma once

#include "core/engine/position/position.h"
#include "core/engine/position/weights.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe::search {

// Estimates a position for the side to move. It catches up with the moves only when asked, as the
// search passes through most positions without needing an estimate.
class Evaluator {
public:
    // Needs the empty board.
    Evaluator(const Position& position, const Weights& weights);

    // Must follow each load of the position.
    void reset();
    [[nodiscard]] int estimate();

private:
    // For each side, the inputs of all its patterns.
    using Sums = std::array<std::array<std::int32_t, std::size_t{2} * unitCount>, 2>;

    struct Step {
        Sums sums = {};
        std::uint64_t hash = 0;
    };

    [[nodiscard]] Sums sumWholeBoard() const;
    void catchUp();
    void advanceTo(int ply);

    const Position& position_;
    std::vector<UnitInputs> inputsByPattern_;
    std::array<std::int16_t, unitCount> biases_;
    std::array<std::int16_t, unitCount> outputs_;
    Sums emptyBoard_ = {};
    std::vector<Step> steps_;
};

} // namespace tictactoe::search
