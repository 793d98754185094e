#pragma once

#include "core/formats/record.h"

// From the bytes of a file to UTF-8.
namespace tictactoe::record {

struct DecodedText {
    std::string text;
    // The encoding, if nothing but the look of the bytes spoke for it.
    std::string guess = {};
    // Some bytes became U+FFFD.
    bool damaged = false;
};

[[nodiscard]] bool looksBinary(std::string_view bytes);

// `named` is the encoding that the file claims, if any. Every line of the result ends in LF.
[[nodiscard]] DecodedText decode(std::string_view bytes, std::string_view named,
                                 const TextDecoder& decoder);

// Takes one character off the front of UTF-8 text that is not empty. A stray byte gives U+FFFD.
char32_t takeCharacter(std::string_view& text);

// Also padding, DOS's end of file, the no-break and wide spaces, and the byte-order mark.
[[nodiscard]] bool isSpace(char32_t character);

// Undoes what editors and chats do to spaces, dashes and other punctuation.
[[nodiscard]] std::string withPlainPunctuation(std::string_view text);

// The start of some UTF-8 text, short and printable enough to stand in a message.
[[nodiscard]] std::string quotation(std::string_view text);

} // namespace tictactoe::record
