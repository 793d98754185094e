#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading of ASCII formats that does not depend on the locale.
namespace tictactoe::text {

inline constexpr std::string_view blanks = " \t\r\n\v\f";
inline constexpr std::string_view digits = "0123456789";
inline constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowered(std::string_view text);

// Cuts at every separator, and trims each piece. There is always at least one piece.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

// Takes the first word off `text`, and trims what is left.
std::string_view takeWord(std::string_view& text);

// The start of some input, short and printable enough to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

// The values of the two hexadecimal digits that the text starts with, if it does.
[[nodiscard]] std::optional<std::pair<int, int>> hexadecimalPair(std::string_view text);

// Empty unless the whole text is one decimal number that fits.
template <typename Integer> [[nodiscard]] std::optional<Integer> number(std::string_view text) {
    Integer value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace tictactoe::text
