#pragma once

#include "core/record/record.h"

#include <span>
#include <vector>

// What the readers of the two formats share.
namespace tictactoe::record {

// Trimmed, and never blank.
struct TextLine {
    int number = 0;
    std::string_view text;
};

// Thrown by a reader; readRecord turns it into its result.
struct Refusal {
    RecordProblem problem;
};

[[noreturn]] void refuse(RecordCause cause, int line, std::string_view value);

// Unusual spaces become plain ones, every line ends in LF, and what is not ASCII becomes '?'.
[[nodiscard]] std::string decodeToAscii(std::string_view bytes);

// Takes the digits off the start of `text`. A number too large for any board saturates.
std::optional<int> takeNumber(std::string_view& text);

// Our own line: `tictactoe version=1 size=15 line=5`. A .psq has its size elsewhere.
struct Settings {
    TextLine line;
    std::optional<int> size;
    int lineLength = 0;
};

inline constexpr std::string_view settingsWord = "tictactoe";

[[nodiscard]] bool isSettingsLine(const TextLine& line);
// From the first such line.
[[nodiscard]] std::optional<Settings> readSettings(std::span<const TextLine> lines);
[[nodiscard]] std::string writeSettings(Rules rules, bool withSize);

// Refuses a board that the game does not have, naming the line at fault.
[[nodiscard]] Rules checkedRules(int size, int sizeLine, const std::optional<Settings>& settings);

struct WrittenMove {
    Cell cell;
    TextLine source;
};

// Plays up to the first move that is not legal.
[[nodiscard]] RecordReading replay(Rules rules, const std::vector<WrittenMove>& moves);

// Empty when the lines have no .psq header.
[[nodiscard]] std::optional<RecordReading> readPsq(std::span<const TextLine> lines);
[[nodiscard]] RecordReading readPos(std::span<const TextLine> lines, std::optional<Rules> hint);

} // namespace tictactoe::record
