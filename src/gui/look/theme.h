#pragma once

#include "app/storage/stored_data.h"

#include <QPalette>

namespace tictactoe {

// `system` is the desktop's palette, which decides what Theme::System looks like.
[[nodiscard]] QPalette paletteFor(Theme theme, const QPalette& system);

void applyTheme(Theme theme);

} // namespace tictactoe
