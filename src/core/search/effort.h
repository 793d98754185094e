#pragma once

#include "tictactoe/player.h"

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace tictactoe::search {

// Counts a search's nodes, and says when it must end. Its clock starts when it is made.
class Effort {
public:
    Effort(const Budget& budget, std::uint64_t nodeLimit) : budget_(budget), limit_(nodeLimit) {}

    void countNode() {
        if (++nodes_ % nodesPerLook == 0) {
            look();
        }
    }

    // Checks the clock and the stop flag.
    void look() {
        if (budget_.stopped() ||
            (budget_.time && std::chrono::duration_cast<std::chrono::milliseconds>(
                                 Clock::now() - start_) >= *budget_.time)) {
            limit_ = 0;
        }
    }

    // Brings the end forward, if it was further away than this.
    void allowOnly(std::uint64_t moreNodes) { limit_ = std::min(limit_, nodes_ + moreNodes); }

    [[nodiscard]] bool isSpent() const { return nodes_ >= limit_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    using Clock = std::chrono::steady_clock;

    // A node on a crowded 100×100 board can take 50 microseconds.
    static constexpr std::uint64_t nodesPerLook = 16;

    Budget budget_;
    Clock::time_point start_ = Clock::now();
    std::uint64_t nodes_ = 0;
    std::uint64_t limit_;
};

} // namespace tictactoe::search
