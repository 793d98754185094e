#pragma once

#include "app/files/game_files.h"

class QTextStream;

namespace tictactoe {

// Prints the review of the main line of a file's first game, and returns the exit code.
[[nodiscard]] int printReview(const QString& path, const ReadAs& as, QTextStream& out,
                              QTextStream& errors);

} // namespace tictactoe
