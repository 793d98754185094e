#pragma once

#include "core/search/engine.h"

#include <string>

namespace tictactoe::pbrain {

// The MESSAGE line that reports a search.
[[nodiscard]] std::string searchMessage(const SearchReport& report);

} // namespace tictactoe::pbrain
