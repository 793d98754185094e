#pragma once

#include "core/engine/network/kernels.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tictactoe::search {

// Runs the network on a position. It catches up with the moves only when asked, as the search
// passes through many positions without needing it.
class NetworkEvaluator {
public:
    // Needs the empty board.
    NetworkEvaluator(const Position& position, const Network& network, const Kernels& kernels);
    NetworkEvaluator(const NetworkEvaluator&) = delete;
    NetworkEvaluator& operator=(const NetworkEvaluator&) = delete;

    // Must follow each load of the position. Given the middle of a fight, it counts only the marks
    // around that, since the network has learnt from boards with room for one.
    void reset(std::optional<Cell> fight = {});
    // For a position whose estimate may soon be wanted.
    void prefetch(std::uint64_t hash) const;
    // For the side to move.
    [[nodiscard]] int estimate();
    // Needs free spots, and a prior for each.
    void addToPriors(std::span<const Spot> spots, std::int32_t* priors);

private:
    // A position on the way to the present one, for which the grid was once up to date.
    struct Stop {
        // The sum of all outputs, less that of the empty board.
        Totals totals = {};
        std::uint64_t hash = 0;
        int ply = 0;
    };

    [[nodiscard]] Totals refreshWholeBoard();
    [[nodiscard]] Totals totalsAround(Cell fight) const;
    void catchUp();
    void describeMove(int ply, Update& update) const;
    [[nodiscard]] const Head& head() const;

    const Position& position_;
    const Kernels& kernels_;
    std::vector<Channels> activations_;
    std::vector<Channels> mixtures_;
    Grid grid_;
    Totals emptyBoard_ = {};
    // The empty board's outputs in its top left corner, which show how each edge is felt.
    std::vector<Channels> emptyCorner_;
    bool countsAllMarks_ = true;
    std::vector<Stop> stops_;
    // One for each ply up to the last stop.
    std::vector<Update> updates_;
    // Each deeper search meets most leaves again. An estimate replaces the low bits of its hash.
    std::vector<std::uint64_t> estimates_;
};

} // namespace tictactoe::search
