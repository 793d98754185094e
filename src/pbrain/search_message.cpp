#include "pbrain/search_message.h"

namespace tictactoe::pbrain {

std::string searchMessage(const SearchReport& report) {
    std::string line = "MESSAGE depth " + std::to_string(report.depth) + " nodes " +
                       std::to_string(report.nodes) + " eval " + std::to_string(report.best.score);
    if (const std::optional<Verdict>& proof = report.best.proof) {
        // People count the winner's own moves.
        const std::string moves = std::to_string((proof->plies + 1) / 2);
        line += proof->result == Result::Draw  ? " draw"
                : proof->result == Result::Win ? " win in " + moves
                                               : " loss in " + moves;
    }
    return line;
}

} // namespace tictactoe::pbrain
