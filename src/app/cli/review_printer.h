#pragma once

#include "tictactoe/rules.h"

#include <optional>

class QString;
class QTextStream;

namespace tictactoe {

// Prints the review of the main line of a file's first game, and returns the exit code.
[[nodiscard]] int printReview(const QString& path, std::optional<Rule> rule, QTextStream& out,
                              QTextStream& errors);

} // namespace tictactoe
