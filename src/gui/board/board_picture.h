#pragma once

#include "tictactoe/game.h"

#include <QImage>

namespace tictactoe {

// The board with move numbers and rulers, in light colours whatever the theme. It needs no widget
// and no display, but its lettering needs a QGuiApplication.
[[nodiscard]] QImage boardPicture(const Game& game);

} // namespace tictactoe
