#pragma once

#include "core/engine/position/weights.h"

#include <iosfwd>

namespace tictactoe::fit {

// Writes the source file that the engine is built with.
void writeWeights(std::ostream& out, search::Weights weights, int lineLength);

// Reads such a file, so that weights can be tried without a build. Throws if it holds none.
[[nodiscard]] search::Weights readWeights(std::istream& in);

} // namespace tictactoe::fit
