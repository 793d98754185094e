#include "pbrain/protocol.h"
#include "core/formats/text.h"
#include "core/protocol/gomocup.h"
#include "fuzz/targets/targets.h"

#include <algorithm>
#include <sstream>

namespace tictactoe::fuzz {
namespace {

// Checks what the protocol promises a player. The Learner answers at once whatever the clock says.
class WatchfulPlayer final : public Player {
public:
    Cell choose(const Board& board, Random& random, const Budget& budget) override {
        require(!board.isFull(), "a player gets a free cell");
        require(!budget.time || budget.time->count() >= 0, "a player gets no negative time");
        const Cell cell = learner_->choose(board, random, budget);
        require(board.isFree(cell), "the move is legal");
        return cell;
    }

private:
    std::unique_ptr<Player> learner_ = makePlayer(Opponent::Learner);
};

} // namespace

bool protocolTarget(std::string_view bytes) {
    // YXNBEST searches for as long as the input says, so each is stopped as it comes.
    std::string input;
    for (const char letter : bytes) {
        input += letter;
        if (letter == '\n' || letter == '\r') {
            input += "YXSTOP\n";
        }
    }
    std::istringstream in(input + "\nYXSTOP");
    std::stringstream out;
    pbrain::Protocol(std::make_unique<WatchfulPlayer>(), 1, out).serve(in);
    bool moved = false;
    for (std::string line; std::getline(out, line);) {
        const auto words = text::split(line, ' ');
        const bool isMove =
            words.size() <= 3 && std::all_of(words.begin(), words.end(), [](auto word) {
                return gomocup::cellAt(word).has_value();
            });
        // These two grow with the board.
        if (line.starts_with("MESSAGE ") || line.starts_with("FORBID ")) {
            continue;
        }
        require(isMove || line == "OK" || line == "SWAP" || line.starts_with("ERROR ") ||
                    line.starts_with("UNKNOWN ") || line.starts_with("name="),
                "every line is a reply of the protocol");
        require(line.size() < 600 && line.find('\r') == std::string::npos,
                "a reply is one short line");
        moved = moved || isMove;
    }
    return moved;
}

} // namespace tictactoe::fuzz
