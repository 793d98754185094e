#pragma once

#include "core/formats/reading.h"

// What other formats cannot say, in a line of ours: `tictactoe version=2 size=15 line=5
// rule=renju`.
namespace tictactoe::record {

struct OwnLine {
    TextLine source = {};
    int lineLength = 0;
    // Only beside pos notation.
    std::optional<int> size = {};
    std::optional<Rule> rule = {};
    // Only in SGF.
    std::optional<EndReason> end = {};
    // The first pair whose key we do not know.
    std::string unknown = {};

    // Gives a game that has its size the line length and the rule.
    void applyTo(WrittenGame& game) const;
};

// Refuses a line that is damaged or has a newer version.
[[nodiscard]] OwnLine readOwnLine(const TextLine& line);

// Cuts the first such line out. A chat or a one-line field may have joined it to other text.
std::optional<OwnLine> takeOwnLine(std::vector<TextLine>& lines);

[[nodiscard]] std::string writeOwnLine(const OwnLine& line);

} // namespace tictactoe::record
