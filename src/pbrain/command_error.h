#pragma once

#include <stdexcept>

namespace tictactoe::pbrain {

// Ends a command with an ERROR line.
struct CommandError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace tictactoe::pbrain
