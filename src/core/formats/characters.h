#pragma once

#include <string>
#include <string_view>

// The characters of UTF-8 text, as the readers see them.
namespace tictactoe::record {

[[nodiscard]] bool looksBinary(std::string_view text);

// Makes every line end in LF.
void unifyLineEnds(std::string& text);

// Takes one character off the front of UTF-8 text that is not empty. A stray byte gives U+FFFD.
char32_t takeCharacter(std::string_view& text);

// Also padding, DOS's end of file, the no-break and wide spaces, and the byte-order mark.
[[nodiscard]] bool isSpace(char32_t character);

// Undoes what editors and chats do to spaces, dashes and other punctuation.
[[nodiscard]] std::string withPlainPunctuation(std::string_view text);

// The start of some UTF-8 text, short and printable enough to stand in a message.
[[nodiscard]] std::string quotation(std::string_view text);

} // namespace tictactoe::record
