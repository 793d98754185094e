#include "core/search/hash_table.h"

#include <algorithm>
#include <bit>
#include <new>

namespace tictactoe::search {
namespace {

constexpr std::size_t entriesPerBucket = 2;
constexpr std::uint64_t smallestTableBytes = std::uint64_t{16} << 10U;

} // namespace

void HashTable::prepare(std::uint64_t wantedBytes, std::uint64_t allowedBytes) {
    ++age_;
    const std::uint64_t ceiling = std::bit_floor(std::max(allowedBytes, smallestTableBytes));
    const std::uint64_t target =
        std::bit_ceil(std::clamp(wantedBytes, smallestTableBytes, ceiling));
    if (bytes() >= target && bytes() <= ceiling) {
        return;
    }
    entries_.reset();
    size_ = 0;
    // Unlike a vector, calloc leaves the pages untouched, so no single move pays for them all.
    const auto size = std::max<std::size_t>(target / sizeof(Entry), 1);
    entries_.reset(static_cast<Entry*>(std::calloc(size, sizeof(Entry))));
    if (!entries_) {
        throw std::bad_alloc();
    }
    size_ = size;
}

HashTable::Entry* HashTable::bucketOf(std::uint64_t hash) const {
    return entries_.get() + (static_cast<std::size_t>(hash) & (size_ - entriesPerBucket));
}

void HashTable::prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(bucketOf(hash));
#endif
}

HashTable::Entry HashTable::find(const Position& position) const {
    const Entry* bucket = bucketOf(position.hash());
    for (std::size_t slot = 0; slot < entriesPerBucket; ++slot) {
        if (Entry entry = bucket[slot]; entry.hash == position.hash()) {
            entry.score = static_cast<std::int16_t>(delayed(entry.score, position.ply()));
            return entry;
        }
    }
    return {};
}

void HashTable::store(const Position& position, Spot move, int score, int depth, Bound bound) {
    const std::uint64_t hash = position.hash();
    const auto worth = [&](const Entry& entry) {
        if (entry.hash == hash) {
            return -2 * infiniteScore;
        }
        return entry.age == age_ ? entry.depth : entry.depth - infiniteScore;
    };
    Entry* bucket = bucketOf(hash);
    Entry& entry = worth(bucket[0]) <= worth(bucket[1]) ? bucket[0] : bucket[1];
    const bool isKnown = entry.hash == hash;
    const Entry fresh{hash,
                      isKnown && move == noSpot ? entry.move : move,
                      static_cast<std::int16_t>(delayed(score, -position.ply())),
                      static_cast<std::int16_t>(depth),
                      bound,
                      age_};
    // A failed search for a faster win must not wipe out the known one.
    if (!isKnown || fresh.proof() >= entry.proof()) {
        entry = fresh;
    }
}

} // namespace tictactoe::search
