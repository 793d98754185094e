#pragma once

#include "core/formats/record.h"

namespace tictactoe {

// One game in UTF-8, with every property that it came with. Texts in a row make a collection. An
// extra is left out unless its name is all capitals and is none that the game itself needs, such as
// SZ or PB.
[[nodiscard]] std::string writeSgf(const GameTree& tree);

// As readRecord, but refuses every other format. What writeSgf wrote is read whole, unless it has
// been damaged since.
[[nodiscard]] RecordReading readSgf(std::string_view bytes, const ReadOptions& options = {});

// The name that the first CA gives, which must be known before the text can be decoded.
[[nodiscard]] std::string_view sgfEncodingIn(std::string_view bytes);

} // namespace tictactoe
