#include "core/learner/memory.h"

#include <algorithm>
#include <vector>

// The layout is in docs/learner.md.

namespace tictactoe {
namespace {

constexpr std::string_view memoryMagic = "TTTLEARN";
constexpr std::uint32_t memoryVersion = 1;
constexpr std::size_t memoryHeaderBytes = 22;
constexpr std::size_t memoryEntryBytes = 22;
constexpr std::size_t memoryChecksumBytes = 8;
static_assert(LearnerMemory::maxBytes == memoryHeaderBytes + memoryChecksumBytes +
                                             memoryEntryBytes * LearnerMemory::maxPositions);

template <typename Unsigned> void putLittleEndian(std::string& bytes, Unsigned value) {
    for (std::size_t index = 0; index < sizeof(Unsigned); ++index) {
        bytes += static_cast<char>(std::uint64_t{value} >> (8 * index));
    }
}

// Needs that many bytes.
template <typename Unsigned> Unsigned takeLittleEndian(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < sizeof(Unsigned); ++index) {
        value |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
    }
    bytes.remove_prefix(sizeof(Unsigned));
    return static_cast<Unsigned>(value);
}

// One byte, in two's complement.
int takeResult(std::string_view& bytes) {
    const int byte = takeLittleEndian<std::uint8_t>(bytes);
    return byte < 128 ? byte : byte - 256;
}

Experience takeExperience(std::string_view& bytes) {
    Experience known;
    known.atLeast = takeResult(bytes);
    known.atMost = takeResult(bytes);
    known.games = takeLittleEndian<std::uint32_t>(bytes);
    known.points = takeLittleEndian<std::uint32_t>(bytes);
    known.lastSeen = takeLittleEndian<std::uint32_t>(bytes);
    return known;
}

bool couldBeLearned(const Experience& known, std::uint32_t gameCount) {
    return Experience::loss <= known.atLeast && known.atLeast <= known.atMost &&
           known.atMost <= Experience::win && known.games > 0 &&
           known.games <= Experience::maxGames && known.points <= 2 * known.games &&
           known.lastSeen <= gameCount;
}

} // namespace

std::string LearnerMemory::sealed(std::string bytes) {
    std::uint64_t fnv1a = 0xcbf29ce484222325U;
    for (const char byte : bytes) {
        fnv1a = (fnv1a ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    putLittleEndian(bytes, fnv1a);
    return bytes;
}

std::string LearnerMemory::toBytes() const {
    std::string bytes(memoryMagic);
    putLittleEndian(bytes, memoryVersion);
    putLittleEndian(bytes, static_cast<std::uint8_t>(rules_.size()));
    putLittleEndian(bytes, static_cast<std::uint8_t>(rules_.lineLength()));
    putLittleEndian(bytes, gameCount_);
    putLittleEndian(bytes, static_cast<std::uint32_t>(positions_.size()));

    std::vector<std::pair<std::uint64_t, Experience>> entries(positions_.begin(), positions_.end());
    std::sort(entries.begin(), entries.end(),
              [](const auto& left, const auto& right) { return left.first < right.first; });
    for (const auto& [key, known] : entries) {
        putLittleEndian(bytes, key);
        putLittleEndian(bytes, static_cast<std::uint8_t>(known.atLeast));
        putLittleEndian(bytes, static_cast<std::uint8_t>(known.atMost));
        putLittleEndian(bytes, known.games);
        putLittleEndian(bytes, known.points);
        putLittleEndian(bytes, known.lastSeen);
    }
    return sealed(std::move(bytes));
}

std::variant<LearnerMemory, MemoryError> LearnerMemory::fromBytes(std::string_view bytes) {
    if (!bytes.starts_with(memoryMagic) ||
        bytes.size() < memoryMagic.size() + sizeof(memoryVersion) + memoryChecksumBytes) {
        return MemoryError::Damaged;
    }
    // Every version ends in this checksum, so a damaged version number does not pass for a new one.
    std::string_view body = bytes.substr(0, bytes.size() - memoryChecksumBytes);
    if (sealed(std::string(body)) != bytes) {
        return MemoryError::Damaged;
    }
    const bool hasHeader = body.size() >= memoryHeaderBytes;
    body.remove_prefix(memoryMagic.size());
    const auto version = takeLittleEndian<std::uint32_t>(body);
    if (version != memoryVersion || !hasHeader) {
        return version > memoryVersion ? MemoryError::NewerVersion : MemoryError::Damaged;
    }
    const int size = takeLittleEndian<std::uint8_t>(body);
    const std::optional<Rules> rules = Rules::make(size, takeLittleEndian<std::uint8_t>(body));
    const auto gameCount = takeLittleEndian<std::uint32_t>(body);
    const auto count = takeLittleEndian<std::uint32_t>(body);
    if (!rules || count > maxPositions || body.size() != count * memoryEntryBytes) {
        return MemoryError::Damaged;
    }

    LearnerMemory memory(*rules);
    memory.gameCount_ = gameCount;
    memory.positions_.reserve(count);
    while (!body.empty()) {
        const auto key = takeLittleEndian<std::uint64_t>(body);
        const Experience known = takeExperience(body);
        if (!couldBeLearned(known, gameCount) || !memory.positions_.emplace(key, known).second) {
            return MemoryError::Damaged;
        }
    }
    return memory;
}

} // namespace tictactoe
