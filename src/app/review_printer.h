#pragma once

class QString;
class QTextStream;

namespace tictactoe {

// Prints the review of a saved game, and returns the exit code.
[[nodiscard]] int printReview(const QString& path, QTextStream& out, QTextStream& errors);

} // namespace tictactoe
