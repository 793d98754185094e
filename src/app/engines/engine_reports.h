#pragma once

#include "core/coach/analysis.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tictactoe {

// Gathers what an engine says of one search: our MESSAGE lines, or Rapfi's INFO lines. Rapfi's
// MESSAGE lines say the same, but a setting of its own mirrors or turns their cells.
class EngineReports {
public:
    explicit EngineReports(const Board& board = Board()) : board_(board) {}

    // A line that it does not understand changes nothing.
    void read(std::string_view line);
    // The analysis so far, if a line has changed it since the last call.
    [[nodiscard]] std::optional<Analysis> takeNews();

private:
    // What has been said of one move.
    struct Row {
        int rank = 0;
        int depth = 0;
        std::uint64_t nodes = 0;
        std::optional<Outlook> outlook = {};
        std::vector<Cell> line = {};
    };

    void readMessage(std::string_view words);
    void readInfo(std::string_view words);
    void enter(const Row& row);

    Board board_;
    Row open_;
    Analysis analysis_;
    bool changed_ = false;
};

} // namespace tictactoe
