#pragma once

#include "core/study/game_tree.h"

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

namespace record::renlib {

inline constexpr std::string_view signature = "\xFFRenLib\xFF";
inline constexpr std::size_t headerBytes = 20;
inline constexpr int size = 15;

// The bits of a node's second byte.
inline constexpr unsigned siblingFollows = 0x80;
inline constexpr unsigned isLeaf = 0x40;
inline constexpr unsigned hasOldComment = 0x20;
inline constexpr unsigned isMarked = 0x10;
inline constexpr unsigned hasComment = 0x08;
inline constexpr unsigned isStart = 0x04;
inline constexpr unsigned isNoMove = 0x02;
inline constexpr unsigned hasMoreFlags = 0x01;

// The SGF properties that stand for the mark, and for the position that RenLib shows first.
inline constexpr auto markProperty = "HO";
inline constexpr auto startProperty = "TTB";

} // namespace record::renlib

struct RenLibFile {
    // Empty unless the board is 15×15 with five in a row, and any set-up marks at the start could
    // have been played in turns.
    std::optional<std::string> bytes = {};
    bool setUpBecameMoves = false;
    // The lines from a later set-up on.
    bool dropsSetUps = false;
    // Names, the date, the title or a result that the board does not show.
    bool dropsDetails = false;
    // Signs, arrows and whatever else SGF has beside comments and labels.
    bool dropsProperties = false;
    // Its text is UTF-8, which RenLib itself does not expect.
    bool hasOtherLetters = false;
};

[[nodiscard]] RenLibFile writeRenLib(const GameTree& tree);

} // namespace tictactoe
