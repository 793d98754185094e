#pragma once

#include "core/study/note.h"

#include <string_view>

// How SGF spells cells, texts and properties.
namespace tictactoe::record {

// The root property that holds our own line.
inline constexpr std::string_view ownSgfProperty = "TTT";
// It says that the lines may go on after the end of the game.
inline constexpr std::string_view pastEndSgfProperty = "TTL";
// Letters spell no larger board. Beyond it a cell is "column,row", from 1.
inline constexpr std::string_view sgfLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

[[nodiscard]] std::string sgfSpelling(Cell cell, Rules rules);
// Letters, our numbers, or a cell as in pos notation. It may be off the board.
[[nodiscard]] std::optional<Cell> sgfCell(std::string_view raw, int size);
// One cell, or a rectangle between two corners. Empty unless all are on the board.
[[nodiscard]] std::vector<Cell> sgfCells(std::string_view raw, Rules rules);

// Of "B", "W" or the like.
[[nodiscard]] Mark sgfSide(std::string_view raw);

// What a value says, without the blanks around it.
[[nodiscard]] std::string sgfText(std::string_view raw);
// The value that says this text.
[[nodiscard]] std::string sgfEscaped(std::string_view text);
// A value as it stood, with the escapes that its brackets lacked.
[[nodiscard]] std::string sgfMended(std::string_view raw);
// The nodes that hold these properties, as in `;B[aa]BL[5];C[x]`.
[[nodiscard]] std::string sgfNodesOf(const SgfProperties& properties);

// Whether a root property of this name belongs in GameInfo::extras.
[[nodiscard]] bool isSgfExtra(std::string_view name);

} // namespace tictactoe::record
