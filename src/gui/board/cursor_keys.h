#pragma once

#include "tictactoe/rules.h"

class QKeyEvent;

namespace tictactoe {

// Where an arrow, Home, End, Page Up or Page Down takes the cursor. Empty for any other key,
// and with Alt or Shift, which are left to the window.
[[nodiscard]] std::optional<Cell> cursorAfterKey(const QKeyEvent& key, Rules rules, Cell cursor);

// Enter or Space.
[[nodiscard]] bool isPlayKey(const QKeyEvent& key);

} // namespace tictactoe
