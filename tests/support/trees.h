#pragma once

#include "core/formats/record.h"
#include "core/formats/sgf.h"
#include "tictactoe/player.h"

#include <ostream>

namespace tictactoe {

inline std::ostream& operator<<(std::ostream& out, const RecordProblem& problem) {
    return out << "cause " << static_cast<int>(problem.cause) << ", game " << problem.game
               << ", line " << problem.line << ", move " << problem.move << ", '" << problem.value
               << "'";
}

// A sample of version 1 as it is written today.
inline std::string inVersionTwo(std::string record) {
    const std::string old = "tictactoe version=1";
    return record.replace(record.find(old), old.size(), "tictactoe version=2");
}

// The main line in pos notation.
inline std::string mainLineOf(const RecordReading& reading, std::size_t game = 0) {
    return writePos(reading.games.at(game).mainGame()).value();
}

// On 15×15.
inline Cell pos(const std::string& name) {
    return {15 - std::stoi(name.substr(1)), name.front() - 'a'};
}

inline GameTree sgfTree(const std::string& nodes) {
    return readSgf("(;SZ[15]" + nodes + ')').games.at(0);
}

// All that follows the first node.
inline std::string sgfNodesIn(const GameTree& tree) {
    std::string text = writeSgf(tree);
    std::erase(text, '\n');
    const std::size_t first = text.find_first_of(";(", 2);
    return first == std::string::npos ? "" : text.substr(first, text.size() - first - 1);
}

// Adds legal moves and a few passes, now and then going back some way to start a variation.
inline void growRandomly(GameTree& tree, int nodes, Random& random) {
    NodeId last = GameTree::root;
    Game game = tree.gameAt(last);
    for (int tries = 20 * nodes; tries > 0 && tree.idLimit() < nodes; --tries) {
        const Cell cell = game.rules().cellAt(random.below(game.rules().cellCount()));
        if (game.outcome() || random.below(12) == 0) {
            for (int steps = 1 + random.below(24); steps > 0; --steps) {
                last = tree[last].parent;
            }
            game = tree.gameAt(last);
        } else if (random.below(40) == 0) {
            game.pass();
            last = tree.add(last, std::nullopt);
        } else if (!game.play(cell)) {
            last = tree.add(last, cell);
        }
    }
}

} // namespace tictactoe
