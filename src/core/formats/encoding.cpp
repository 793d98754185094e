#include "core/formats/encoding.h"

#include "core/formats/code_page.h"
#include "core/formats/text.h"

#include <algorithm>
#include <array>

namespace tictactoe::record {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr std::string_view replacementInUtf8 = "\xEF\xBF\xBD";
// Enough of a file to tell what it is.
constexpr std::size_t bytesSniffed = 4096;

enum class ByteOrder : std::uint8_t { Little, Big };

void appendCharacter(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    constexpr std::array<char32_t, 4> leads = {0, 0xC0, 0xE0, 0xF0};
    unsigned following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads.at(following) | character >> (6 * following));
    while (following-- > 0) {
        text += static_cast<char>(0x80U | (character >> (6 * following) & 0x3FU));
    }
}

std::optional<ByteOrder> utf16OrderOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return ByteOrder::Little;
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return ByteOrder::Big;
    }
    // A record starts with ASCII, or is nearly all ASCII, so in UTF-16 every other byte is zero.
    for (const std::size_t length : {std::size_t{24}, bytesSniffed}) {
        int pairs = 0;
        int little = 0;
        int big = 0;
        for (std::size_t at = 0; at + 1 < std::min(bytes.size(), length); at += 2) {
            const bool first = bytes[at] != 0;
            const bool second = bytes[at + 1] != 0;
            pairs += static_cast<int>(first || second);
            little += static_cast<int>(first && !second);
            big += static_cast<int>(second && !first);
        }
        if (2 * std::max(little, big) > pairs) {
            return little > big ? ByteOrder::Little : ByteOrder::Big;
        }
    }
    return std::nullopt;
}

DecodedText fromUtf16(std::string_view bytes, ByteOrder order) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const char32_t first = at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
        const char32_t second =
            at + 1 < bytes.size() ? static_cast<unsigned char>(bytes[at + 1]) : 0;
        return order == ByteOrder::Little ? second << 8U | first : first << 8U | second;
    };
    DecodedText decoded;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if ((character & 0xFC00U) == 0xD800U && (unit(at + 2) & 0xFC00U) == 0xDC00U) {
            at += 2;
            character = 0x10000U + ((character & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        } else if ((character & 0xF800U) == 0xD800U) {
            character = replacementCharacter;
            decoded.damaged = true;
        }
        appendCharacter(decoded.text, character);
    }
    return decoded;
}

struct Utf8Census {
    // Characters of two bytes, those of more, and bytes that belong to none.
    std::size_t pairs = 0;
    std::size_t longer = 0;
    std::size_t strays = 0;
    // Pairs that are neither Latin nor Cyrillic.
    std::size_t rare = 0;
};

Utf8Census censusOf(std::string_view bytes) {
    Utf8Census census;
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        const char32_t character = takeCharacter(bytes);
        const std::size_t length = before - bytes.size();
        census.pairs += static_cast<std::size_t>(length == 2);
        census.rare += static_cast<std::size_t>(length == 2 && character >= 0x180 &&
                                                (character < 0x400 || character >= 0x460));
        census.longer += static_cast<std::size_t>(length > 2);
        census.strays += static_cast<std::size_t>(length == 1 && character >= 0x80);
    }
    return census;
}

DecodedText fromDamagedUtf8(std::string_view bytes) {
    DecodedText decoded = {.text = {}, .damaged = true};
    while (!bytes.empty()) {
        appendCharacter(decoded.text, takeCharacter(bytes));
    }
    return decoded;
}

std::optional<DecodedText> fromCodePage(std::string_view bytes, const std::string& name,
                                        const TextDecoder& decoder) {
    std::optional<std::string> text =
        decoder && !name.empty() ? decoder(bytes, name) : std::nullopt;
    if (!text) {
        return std::nullopt;
    }
    const bool damaged = text->find(replacementInUtf8) != std::string::npos;
    return DecodedText{.text = std::move(*text), .damaged = damaged};
}

DecodedText fromBytes(std::string_view bytes, std::string_view named, const TextDecoder& decoder) {
    const Utf8Census census = censusOf(bytes);
    const std::string claimed = codePageNamed(named);
    // A few Chinese characters can be valid UTF-8 by chance.
    const bool byChance = claimed == chineseCodePage && census.rare > 0 && census.longer == 0 &&
                          likelyCodePage(bytes) == chineseCodePage;
    if (census.strays == 0 && !byChance) {
        return {std::string(bytes)};
    }
    if (!byChance && census.pairs + 2 * census.longer > 4 * census.strays) {
        return fromDamagedUtf8(bytes);
    }
    const std::string likely = likelyCodePage(bytes);
    std::optional<DecodedText> asClaimed =
        beliesCodePage(bytes, claimed) ? std::nullopt : fromCodePage(bytes, claimed, decoder);
    if (asClaimed && !asClaimed->damaged) {
        return std::move(*asClaimed);
    }
    std::optional<DecodedText> asLikely = fromCodePage(bytes, likely, decoder);
    if (asLikely && (!asLikely->damaged || !asClaimed)) {
        asLikely->guess = likely == claimed ? "" : likely;
        return std::move(*asLikely);
    }
    return asClaimed ? std::move(*asClaimed) : fromDamagedUtf8(bytes);
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = 0;
    char previous = 0;
    for (const char letter : text) {
        if (letter != '\n' || previous != '\r') {
            text[kept++] = letter == '\r' ? '\n' : letter;
        }
        previous = letter;
    }
    text.resize(kept);
}

char32_t plainFor(char32_t character) {
    if (character == U'\n' || character == U'\u2028' || character == U'\u2029') {
        return U'\n';
    }
    if (isSpace(character)) {
        return U' ';
    }
    if ((character >= U'\u2010' && character <= U'\u2015') || character == U'\u2212' ||
        character == U'\u2192') {
        return U'-';
    }
    if (character >= U'\uFF01' && character <= U'\uFF5E') {
        return character - U'\uFF01' + U'!';
    }
    switch (character) {
    case U'\u00D7':
        return U'x';
    case U'\u201C':
    case U'\u201D':
    case U'\u201E':
        return U'"';
    case U'\u2026':
    case U'\u3002':
        return U'.';
    case U'\u3001':
        return U',';
    default:
        return character;
    }
}

} // namespace

bool looksBinary(std::string_view bytes) {
    std::string start(bytes.substr(0, bytesSniffed));
    if (const auto order = utf16OrderOf(start)) {
        start = fromUtf16(start, *order).text;
    }
    start.erase(start.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    const auto controls = std::count_if(start.begin(), start.end(), [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' &&
               text::blanks.find(letter) == std::string_view::npos;
    });
    return !start.starts_with("(;") && 40 * controls > std::ssize(start);
}

DecodedText decode(std::string_view bytes, std::string_view named, const TextDecoder& decoder) {
    const std::optional<ByteOrder> order = utf16OrderOf(bytes);
    // Some programs put UTF-8's byte-order mark before any text.
    bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    DecodedText decoded = order ? fromUtf16(bytes, *order) : fromBytes(bytes, named, decoder);
    unifyLineEnds(decoded.text);
    return decoded;
}

char32_t takeCharacter(std::string_view& text) {
    const char32_t lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < following) {
        return replacementCharacter;
    }
    char32_t character = lead & (0x3FU >> following);
    for (const char letter : text.substr(0, following)) {
        const char32_t byte = static_cast<unsigned char>(letter);
        if ((byte & 0xC0U) != 0x80U) {
            return replacementCharacter;
        }
        character = character << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 4> smallest = {0, 0x80, 0x800, 0x10000};
    if (character < smallest.at(following) || character > 0x10FFFF ||
        (character >= 0xD800 && character <= 0xDFFF)) {
        return replacementCharacter;
    }
    text.remove_prefix(following);
    return character;
}

bool isSpace(char32_t character) {
    constexpr std::array<char32_t, 9> spaces = {U' ',   0,      0x1A,   0xA0,  0x2028,
                                                0x2029, 0x202F, 0x3000, 0xFEFF};
    return (character >= U'\t' && character <= U'\r') ||
           (character >= 0x2000 && character <= 0x200F) ||
           std::find(spaces.begin(), spaces.end(), character) != spaces.end();
}

std::string withPlainPunctuation(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        if (text.front() > ' ' && text.front() <= '~') {
            plain += text.front();
            text.remove_prefix(1);
        } else {
            appendCharacter(plain, plainFor(takeCharacter(text)));
        }
    }
    return plain;
}

std::string quotation(std::string_view text) {
    constexpr int longest = 40;
    std::string result;
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const char32_t character = takeCharacter(text);
        // The last two ranges turn the direction of the text around them.
        const bool controls = character < U' ' || (character >= 0x7F && character < 0xA0) ||
                              (character >= 0x202A && character <= 0x202E) ||
                              (character >= 0x2066 && character <= 0x2069);
        appendCharacter(result, isSpace(character) ? U' ' : controls ? U'?' : character);
    }
    return text.empty() ? result : result + "...";
}

} // namespace tictactoe::record
