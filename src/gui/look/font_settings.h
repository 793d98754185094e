#pragma once

#include <future>

namespace tictactoe {

// On Linux, the first text would wait for fontconfig to read its settings. This has them read on
// another thread while Qt connects to the display. Call it just before the application is made, and
// wait for it before any text is measured.
[[nodiscard]] std::future<void> readFontSettingsAhead();

} // namespace tictactoe
