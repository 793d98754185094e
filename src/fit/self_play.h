#pragma once

#include "core/engine/search/engine.h"
#include "core/engine/search/setup.h"

#include <iosfwd>
#include <optional>
#include <vector>

namespace tictactoe::fit {

struct RecordedMove {
    Cell cell;
    // Empty for a move that was not searched for.
    std::optional<int> score = {};
};

struct RecordedGame {
    Rules rules;
    std::vector<RecordedMove> moves = {};
    std::optional<Mark> winner = {};
};

// One line: the size, the line length, the rule, the winner (X, O or -), then row,column[,score]
// for each move.
void writeGame(std::ostream& out, const RecordedGame& game);
// Throws on a line that is no legal game.
[[nodiscard]] std::vector<RecordedGame> readGames(std::istream& in);

struct Contestant {
    search::Setup setup;
    // For each move.
    std::uint64_t nodes = 0;
};

// Games at a fixed number of nodes a move, from random openings.
class SelfPlay {
public:
    SelfPlay(Rules rules, std::uint64_t seed) : rules_(rules), random_(seed) {}

    // A game with some careless moves in it, since a search has to judge such positions too.
    [[nodiscard]] RecordedGame lesson(Engine& engine, std::uint64_t nodes);
    // One balanced opening in both colours. Returns the first contestant's wins less its losses,
    // and writes the games to `log` if there is one.
    [[nodiscard]] int pair(const Contestant& first, const Contestant& second, std::ostream* log);

    [[nodiscard]] Random& random() { return random_; }

private:
    struct Side {
        Engine& engine;
        std::uint64_t nodes;
    };

    [[nodiscard]] Board balancedOpening(int mostLead, std::uint64_t nodes);
    [[nodiscard]] RecordedGame playOut(Board board, Side x, Side o, int carelessPercent);

    Rules rules_;
    Random random_;
    Engine judge_;
};

} // namespace tictactoe::fit
