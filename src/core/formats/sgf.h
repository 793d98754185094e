#pragma once

#include "core/formats/record.h"

namespace tictactoe {

// The opening rule's name, and the choices that were made in it.
inline constexpr auto openingSgfProperty = "TTO";

// One game in UTF-8, with every property that it came with. Texts in a row make a collection. An
// extra is left out unless its name is all capitals and is none that the game itself needs, such as
// SZ or PB.
[[nodiscard]] std::string writeSgf(const GameTree& tree);

// As readRecord, but refuses every other format. What writeSgf wrote is read whole, unless it has
// been damaged since.
[[nodiscard]] RecordReading readSgf(std::string_view bytes, const ReadOptions& options = {});

// The name that SGF's first CA or an XML declaration gives, which must be known before the text can
// be decoded.
[[nodiscard]] std::string_view encodingNamedIn(std::string_view bytes);

} // namespace tictactoe
