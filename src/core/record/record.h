#pragma once

#include "tictactoe/game.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

// To have a larger file refused, a caller need read only one byte more than this.
inline constexpr std::size_t maxRecordBytes = std::size_t{1} << 20U;

// Each comment says what RecordProblem::value holds.
enum class RecordCause : std::uint8_t {
    // These refuse the record.
    Empty,
    TooLarge,
    NotAGame,              // the text that could not be read
    NotSquare,             // "30x20"
    UnsupportedSize,       // "120x120"
    UnsupportedLineLength, // "7"
    NewerVersion,          // "2"
    DamagedSettings,       // our `tictactoe` line

    // These open it up to the move before. The value is the move as written: "8,8" or "h8".
    OffBoard,
    Taken,
    AfterWin,
    UnreadableMove,
};

struct RecordProblem {
    RecordCause cause = RecordCause::NotAGame;
    // Both count from 1, and are 0 where they do not apply.
    int line = 0;
    int move = 0;
    // Short, printable ASCII.
    std::string value = {};

    friend bool operator==(const RecordProblem&, const RecordProblem&) = default;
};

struct RecordReading {
    // Empty when the record is refused.
    std::optional<Game> game = {};
    // Without a game, why it was refused; with one, why it stops early.
    std::optional<RecordProblem> problem = {};
    // The text named no board, so the hint or a board that fits was taken.
    bool boardAssumed = false;
};

// Reads .psq or pos notation, in UTF-8, UTF-16 or an 8-bit encoding. Bare pos notation is played
// on the hint's board where it fits, else on 15×15, 20×20 or 26×26. For a file, pass no hint.
[[nodiscard]] RecordReading readRecord(std::string_view bytes, std::optional<Rules> hint = {});

[[nodiscard]] std::string writePsq(const Game& game);

// The moves alone, as in "h8i9". Empty above 26×26.
[[nodiscard]] std::optional<std::string> writePos(const Game& game);

// For the clipboard: pos notation and a line that names the board, or .psq where pos does not fit.
// It reads back as the same game under any hint.
[[nodiscard]] std::string writeRecordText(const Game& game);

} // namespace tictactoe
