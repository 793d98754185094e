#pragma once

namespace tictactoe {

// A Windows program without a console of its own prints into the one it was started from.
void attachToConsole();

} // namespace tictactoe
