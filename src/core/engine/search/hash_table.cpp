#include "core/engine/search/hash_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <new>

namespace tictactoe::search {
namespace {

constexpr std::size_t entriesPerBucket = 2;
constexpr std::uint64_t smallestTableBytes = std::uint64_t{16} << 10U;

struct KeptEntry {
    std::uint64_t hash = 0;
    HashTable::Entry entry = {};
};

KeptEntry entryIn(const auto& slot) {
    const std::uint64_t bits = slot.entry.load(std::memory_order_relaxed);
    return {slot.check.load(std::memory_order_relaxed) ^ bits,
            std::bit_cast<HashTable::Entry>(bits)};
}

} // namespace

void HashTable::prepare(std::uint64_t wantedBytes, std::uint64_t allowedBytes) {
    ++age_;
    const std::uint64_t ceiling = std::bit_floor(std::clamp<std::uint64_t>(
        allowedBytes, smallestTableBytes, std::numeric_limits<std::size_t>::max() / 4));
    std::uint64_t target = std::bit_ceil(std::clamp(wantedBytes, smallestTableBytes, ceiling));
    if (bytes() >= target && bytes() <= ceiling) {
        return;
    }
    slots_.reset();
    size_ = 0;
    // A manager may allow more than the system has.
    for (; target >= smallestTableBytes; target /= 2) {
        const auto size = static_cast<std::size_t>(target / sizeof(Slot));
        // Unlike a vector, calloc leaves the pages untouched, so no single move pays for them all.
        slots_.reset(static_cast<Slot*>(std::calloc(size, sizeof(Slot))));
        if (slots_) {
            size_ = size;
            return;
        }
    }
    throw std::bad_alloc();
}

HashTable::Slot* HashTable::bucketOf(std::uint64_t hash) const {
    return slots_.get() + (static_cast<std::size_t>(hash) & (size_ - entriesPerBucket));
}

void HashTable::prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(bucketOf(hash));
#endif
}

HashTable::Entry HashTable::find(const Position& position) const {
    const Slot* bucket = bucketOf(position.hash());
    for (std::size_t slot = 0; slot < entriesPerBucket; ++slot) {
        if (auto [hash, entry] = entryIn(bucket[slot]); hash == position.hash()) {
            entry.score = static_cast<std::int16_t>(delayed(entry.score, position.ply()));
            return entry;
        }
    }
    return {};
}

void HashTable::store(const Position& position, Spot move, int score, int depth, Bound bound) {
    const std::uint64_t hash = position.hash();
    const auto worth = [&](const KeptEntry& kept) {
        if (kept.hash == hash) {
            return -2 * infiniteScore;
        }
        return kept.entry.age == age_ ? kept.entry.depth : kept.entry.depth - infiniteScore;
    };
    Slot* bucket = bucketOf(hash);
    const std::array kept = {entryIn(bucket[0]), entryIn(bucket[1])};
    const std::size_t slot = worth(kept[0]) <= worth(kept[1]) ? 0 : 1;
    const bool isKnown = kept[slot].hash == hash;
    const Entry fresh{isKnown && move == noSpot ? kept[slot].entry.move : move,
                      static_cast<std::int16_t>(delayed(score, -position.ply())),
                      static_cast<std::int16_t>(depth), bound, age_};
    // A failed search for a faster win must not wipe out the known one.
    if (!isKnown || fresh.proof() >= kept[slot].entry.proof()) {
        const auto bits = std::bit_cast<std::uint64_t>(fresh);
        bucket[slot].entry.store(bits, std::memory_order_relaxed);
        bucket[slot].check.store(hash ^ bits, std::memory_order_relaxed);
    }
}

} // namespace tictactoe::search
