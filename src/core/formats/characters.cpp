#include "core/formats/characters.h"

#include "core/formats/text.h"

#include <algorithm>
#include <array>

namespace tictactoe::record {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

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

bool looksBinary(std::string_view text) {
    constexpr std::size_t enoughToTell = 4096;
    std::string start(text.substr(0, enoughToTell));
    start.erase(start.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    const auto controls = std::ranges::count_if(start, [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' &&
               text::blanks.find(letter) == std::string_view::npos;
    });
    return !start.starts_with("(;") && 40 * controls > std::ssize(start);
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
           std::ranges::find(spaces, character) != spaces.end();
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
