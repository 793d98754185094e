#pragma once

#include "core/engine/position/position.h"
#include "core/engine/position/score.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace tictactoe::search {

// What a stored score says about the true one. Exact is both bounds.
enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

// Results of earlier searches, in a fixed amount of memory. Threads may find and store at once.
class HashTable {
public:
    struct Entry {
        Spot move;
        std::int16_t score;
        std::int16_t depth;
        Bound bound;
        std::uint8_t age;

        [[nodiscard]] bool isAtLeast(int value) const {
            return (bound == Bound::Lower || bound == Bound::Exact) && score >= value;
        }
        [[nodiscard]] bool isAtMost(int value) const {
            return (bound == Bound::Upper || bound == Bound::Exact) && score <= value;
        }
        // How strong a proof it is: 0 for none, and more for a faster one.
        [[nodiscard]] int proof() const {
            return isAtLeast(minProved) || isAtMost(-minProved) ? std::abs(score) : 0;
        }
    };

    // Must come before each search. The table starts afresh if it is smaller than wanted and may
    // grow, or larger than allowed.
    void prepare(std::uint64_t wantedBytes, std::uint64_t allowedBytes);
    [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Slot); }

    // Starts to fetch an entry that will soon be wanted, where the compiler can.
    void prefetch(std::uint64_t hash) const;
    // The bound is None for an unknown position. Decisive scores count their plies from the root.
    [[nodiscard]] Entry find(const Position& position) const;
    void store(const Position& position, Spot move, int score, int depth, Bound bound);

private:
    // Proofs rest on the table, so it compares all 64 bits of a hash. They are kept XORed with the
    // entry: halves that two threads wrote then belong to no position.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> entry;
    };
    struct Release {
        void operator()(Slot* first) const { std::free(first); }
    };

    [[nodiscard]] Slot* bucketOf(std::uint64_t hash) const;

    std::unique_ptr<Slot, Release> slots_;
    std::size_t size_ = 0;
    std::uint8_t age_ = 0;
};

} // namespace tictactoe::search
