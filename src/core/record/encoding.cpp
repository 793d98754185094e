#include "core/record/reading.h"

#include <algorithm>

namespace tictactoe::record {
namespace {

enum class Encoding : std::uint8_t { Bytes, Utf16Little, Utf16Big };

Encoding encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return Encoding::Utf16Little;
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return Encoding::Utf16Big;
    }
    // A record is nearly all ASCII, so in UTF-16 every other byte is zero.
    int pairs = 0;
    int little = 0;
    int big = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const bool first = bytes[at] != 0;
        const bool second = bytes[at + 1] != 0;
        pairs += static_cast<int>(first || second);
        little += static_cast<int>(first && !second);
        big += static_cast<int>(second && !first);
    }
    if (2 * std::max(little, big) <= pairs) {
        return Encoding::Bytes;
    }
    return little > big ? Encoding::Utf16Little : Encoding::Utf16Big;
}

// Takes one character off the front. A byte that starts no UTF-8 sequence is read as Latin-1.
char32_t takeCharacter(std::string_view& bytes, Encoding encoding) {
    const auto byte = [&](std::size_t at) -> char32_t {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    };
    const auto continues = [&](std::size_t at) { return (byte(at) & 0xC0U) == 0x80U; };
    char32_t character = byte(0);
    std::size_t length = 1;
    if (encoding != Encoding::Bytes) {
        character =
            encoding == Encoding::Utf16Little ? byte(1) << 8U | byte(0) : byte(0) << 8U | byte(1);
        length = 2;
    } else if (byte(0) >= 0xC2U && byte(0) < 0xE0U && continues(1)) {
        character = (byte(0) & 0x1FU) << 6U | (byte(1) & 0x3FU);
        length = 2;
    } else if ((byte(0) & 0xF0U) == 0xE0U && continues(1) && continues(2)) {
        character = (byte(0) & 0x0FU) << 12U | (byte(1) & 0x3FU) << 6U | (byte(2) & 0x3FU);
        length = 3;
    }
    bytes.remove_prefix(std::min(length, bytes.size()));
    return character;
}

char asciiFor(char32_t character) {
    // Padding, DOS's end of file, the no-break and wide spaces, and the byte-order mark.
    constexpr std::array<char32_t, 6> spaces = {0, 0x1A, 0xA0, 0x202F, 0x3000, 0xFEFF};
    if (std::find(spaces.begin(), spaces.end(), character) != spaces.end() ||
        (character >= 0x2000 && character <= 0x200F)) {
        return ' ';
    }
    if (character == U'\r' || character == U'\u2028' || character == U'\u2029') {
        return '\n';
    }
    if (character == U'\u00D7') {
        return 'x';
    }
    return character < 0x80 ? static_cast<char>(character) : '?';
}

} // namespace

std::string decodeToAscii(std::string_view bytes) {
    const Encoding encoding = encodingOf(bytes);
    std::string ascii;
    for (char32_t previous = 0; !bytes.empty();) {
        const char32_t character = takeCharacter(bytes, encoding);
        if (character != U'\n' || previous != U'\r') {
            ascii += asciiFor(character);
        }
        previous = character;
    }
    return ascii;
}

} // namespace tictactoe::record
