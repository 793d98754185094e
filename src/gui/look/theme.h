#pragma once

#include "app/settings/stored_data.h"
#include "gui/look/desktop_look.h"

#include <QPalette>

namespace tictactoe {

// The desktop decides what Theme::System looks like.
[[nodiscard]] QPalette paletteFor(Theme theme, const DesktopLook& desktop);

// Also takes up the desktop's font.
void applyTheme(Theme theme);

} // namespace tictactoe
