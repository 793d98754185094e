#pragma once

#include "core/engine/network/network.h"
#include "core/engine/position/position.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tictactoe::search {

// The network's state for each spot of a position.
struct Grid {
    const Network* network = nullptr;
    const Position::Site* sites = nullptr;
    // From a cell's own lines.
    Channels* activations = nullptr;
    // From the activations of the nine cells around it. A cell's output is the positive part.
    Channels* mixtures = nullptr;
    int stride = 0;
    bool seesFurther = false;
};

// A rectangle of cells, by its top left spot.
struct Area {
    int first = 0;
    int rows = 0;
    int columns = 0;
};

using Totals = std::array<std::int32_t, channelCount>;

// What one move changes, with room for what stood there before.
struct Update {
    static constexpr std::size_t furthest = linePatternReach + 1;

    std::array<Channels, (2 * furthest + 3) * (2 * furthest + 3)> mixtures;
    std::array<Channels, 1 + 8 * furthest> changes;
    std::array<Spot, 1 + 8 * furthest> spots = {};
    int spotCount = 0;
    // It holds every cell next to one of the spots.
    Area area;
};

// The network's arithmetic for one instruction set. All give the same results.
struct Kernels {
    std::string_view name;
    // Brings the spots' activations into line with their sites, and the mixtures with those.
    // Writes by how much each activation changed.
    void (*refresh)(const Grid& grid, std::span<const Spot> spots, Channels* changes);
    // The sum of the outputs. Needs a small area, such as one row.
    Channels (*pool)(const Grid& grid, Area area);
    // Refreshes in a way that can be reverted, and adds the change in the outputs to `totals`.
    void (*apply)(const Grid& grid, Update& update, Totals& totals);
    void (*revert)(const Grid& grid, const Update& update);
    // In points, for the side whose head it is.
    int (*value)(const Head& head, const Totals& totals);
    void (*addToPriors)(const Grid& grid, const Head& head, const Totals& totals,
                        std::span<const Spot> spots, std::int32_t* priors);
};

// Those that this processor can run: plain C++ first, and the fastest last.
[[nodiscard]] std::vector<const Kernels*> availableKernels();

extern const Kernels plainKernels;
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TICTACTOE_X64
extern const Kernels sse2Kernels;
extern const Kernels avx2Kernels;
#elif defined(__aarch64__) || defined(_M_ARM64)
#define TICTACTOE_ARM64
extern const Kernels neonKernels;
#endif

} // namespace tictactoe::search
