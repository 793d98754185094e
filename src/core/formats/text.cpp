#include "core/formats/text.h"

#include <algorithm>

namespace tictactoe::text {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) {
            return pieces;
        }
        text.remove_prefix(end + 1);
    }
}

std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::optional<std::pair<int, int>> hexadecimalPair(std::string_view text) {
    unsigned value = 0;
    if (text.size() < 2 ||
        std::from_chars(text.data(), text.data() + 2, value, 16).ptr != text.data() + 2) {
        return std::nullopt;
    }
    return std::pair(static_cast<int>(value / 16), static_cast<int>(value % 16));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string result(text.substr(0, longest));
    std::ranges::replace_if(
        result, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text.size() > longest ? result + "..." : result;
}

} // namespace tictactoe::text
