#pragma once

#include "core/formats/reading.h"
#include "core/formats/text.h"

// Cells such as "h8", for every format that has them.
namespace tictactoe::record {

inline constexpr int largestPosSize = static_cast<int>(text::letters.size());
inline constexpr std::string_view posPass = "--";

[[nodiscard]] inline bool isListLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

[[nodiscard]] inline bool isListDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Whether a word in it looks like a cell.
[[nodiscard]] bool mentionsCell(const TextLine& line);

// Takes a cell off the front, or nothing. Until `countRowsFromTop`, its row is the number as
// written: from 1, from the bottom.
[[nodiscard]] std::optional<WrittenNode> takePosMove(TextLine& line);
// Takes cells and passes for as long as there are any, with the signs between them.
void takePosMoves(TextLine& line, WrittenGame& game);
// Takes the likes of "Position:" off the front, unless it names a side.
std::string_view takePosLabel(std::string_view& text);

// The least board for the moves, or 0 if there are none.
[[nodiscard]] int posSizeNeeded(const WrittenGame& game);
[[nodiscard]] Rules assumedPosRules(int sizeNeeded, std::optional<Rules> hint);
void countRowsFromTop(WrittenGame& game);

} // namespace tictactoe::record
