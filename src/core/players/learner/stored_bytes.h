#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

// What the Learner's files have in common: a name, a version, a body and a checksum.
namespace tictactoe {

enum class MemoryError : std::uint8_t { Damaged, NewerVersion };

struct StoredFormat {
    // Rewrites a body of one version as the next. It must bear any bytes; the reader checks them.
    using Upgrade = void (*)(std::string& body);

    // The name, the version and the checksum.
    static constexpr std::size_t frameBytes = 20;

    std::string_view magic;
    // From version 1 on. A new version adds one more.
    std::span<const Upgrade> upgrades = {};

    [[nodiscard]] std::string wrap(std::string_view body) const;
    // The body, brought up to the newest version.
    [[nodiscard]] std::variant<std::string, MemoryError> unwrap(std::string_view bytes) const;
};

[[nodiscard]] std::string withChecksum(std::string bytes);

template <typename Unsigned> void putLittleEndian(std::string& bytes, Unsigned value) {
    for (std::size_t index = 0; index < sizeof(Unsigned); ++index) {
        bytes += static_cast<char>(std::uint64_t{value} >> (8 * index));
    }
}

// Takes little-endian numbers in turn. Past the end it gives zeros, and remembers that.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    template <typename Integer> Integer take() {
        if (bytes_.size() < sizeof(Integer)) {
            ranOut_ = true;
            return 0;
        }
        std::uint64_t value = 0;
        for (std::size_t index = 0; index < sizeof(Integer); ++index) {
            value |= std::uint64_t{static_cast<unsigned char>(bytes_[index])} << (8 * index);
        }
        bytes_.remove_prefix(sizeof(Integer));
        return static_cast<Integer>(value);
    }

    [[nodiscard]] bool tookExactlyAll() const { return bytes_.empty() && !ranOut_; }

private:
    std::string_view bytes_;
    bool ranOut_ = false;
};

} // namespace tictactoe
