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

// Whether it knows YXSTOP, YXBOARD, YXNBEST and show_detail.
[[nodiscard]] constexpr bool knowsYixin(Dialect dialect) {
    return dialect != Dialect::Plain;
}

// Both read the reply to ABOUT.
[[nodiscard]] std::optional<std::string_view> valueInAbout(std::string_view line,
                                                           std::string_view key);
[[nodiscard]] Dialect dialectOf(std::string_view about);

[[nodiscard]] std::string greeting(int size);
[[nodiscard]] std::string settings(Rules rules, Dialect dialect);
[[nodiscard]] std::string clocks(const EngineLimits& limits);

// `known` is the position after the engine's latest move.
[[nodiscard]] bool isOneMoveOn(const Board& known, Board board);
[[nodiscard]] std::string moveRequest(const Board& board, const std::optional<Board>& known,
                                      int lines, Dialect dialect);
[[nodiscard]] std::string swap2Request(const Board& board, Dialect dialect);

} // namespace tictactoe::gomocup
