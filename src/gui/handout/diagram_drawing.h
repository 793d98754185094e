#pragma once

#include "gui/handout/diagram.h"
#include "gui/handout/drawing.h"

#include <cstdint>

namespace tictactoe {

// On paper a wooden board is white, to save ink.
enum class DiagramMedium : std::uint8_t { Screen, Paper };

// With rulers and its caption, in light colours whatever the theme, and with stones while the
// program shows stones.
[[nodiscard]] Drawing drawingOf(const Diagram& diagram,
                                DiagramMedium medium = DiagramMedium::Screen);

} // namespace tictactoe
