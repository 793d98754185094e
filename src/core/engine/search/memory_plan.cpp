#include "core/engine/search/memory_plan.h"

#include "core/engine/search/engine.h"

#include <algorithm>

namespace tictactoe::search {
namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
// For a budget that names no memory.
constexpr std::uint64_t usualTableBytes = 32 * mebibyte;
// The network and the search's other tables, on the largest board.
constexpr std::uint64_t bytesBesideTable = 8 * mebibyte;
constexpr std::uint64_t bytesPerHelper = 5 * mebibyte;
constexpr std::uint64_t tableBytesPerNode = 8;
constexpr std::uint64_t mostNodesPerMillisecond = 4000;
constexpr std::int64_t longestPlannedMilliseconds = 600'000;

} // namespace

MemoryPlan planMemory(const Budget& budget, std::uint64_t nodes) {
    std::uint64_t helpers = std::clamp(budget.threads, 1, Engine::mostThreads) - 1;
    std::uint64_t allowed = usualTableBytes;
    if (budget.memoryBytes) {
        const std::uint64_t spare =
            std::max(*budget.memoryBytes, bytesBesideTable) - bytesBesideTable;
        helpers = std::min(helpers, spare / 2 / bytesPerHelper);
        // On a small board the solver takes half as much again.
        allowed = (spare - helpers * bytesPerHelper) / 3 * 2;
    }
    const auto milliseconds = static_cast<std::uint64_t>(
        budget.time ? std::clamp<std::int64_t>(budget.time->count(), 0, longestPlannedMilliseconds)
                    : longestPlannedMilliseconds);
    nodes = std::min(nodes, milliseconds * mostNodesPerMillisecond) * (1 + helpers);
    return {static_cast<int>(1 + helpers), nodes * tableBytesPerNode, allowed};
}

} // namespace tictactoe::search
