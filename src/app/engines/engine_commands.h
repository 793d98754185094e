#pragma once

#include "app/engines/engine_limits.h"
#include "tictactoe/board.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What a manager sends to an engine. Each function gives whole lines.
namespace tictactoe::gomocup {

// The engines whose additions to the protocol we use. Any other might take them for an error.
enum class Dialect : std::uint8_t { Plain, Rapfi, Ours };

[[nodiscard]] Dialect dialectOf(std::string_view engineName);

[[nodiscard]] std::string greeting(int size);
[[nodiscard]] std::string settings(Rules rules, Dialect dialect);
[[nodiscard]] std::string clocks(const EngineLimits& limits);

// `known` is the position after the engine's latest move, if it has made one.
[[nodiscard]] std::string moveRequest(const Board& board, const std::optional<Board>& known,
                                      int lines, Dialect dialect);
[[nodiscard]] std::string swap2Request(const Board& board);

} // namespace tictactoe::gomocup
