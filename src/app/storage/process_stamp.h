#pragma once

#include <QString>

namespace tictactoe {

// When a running process began, in the system's own terms. It tells the process from a later one
// with the same number. Empty if none runs under that number.
[[nodiscard]] QString processStamp(qint64 process);

} // namespace tictactoe
