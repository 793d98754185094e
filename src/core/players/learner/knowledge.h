#pragma once

#include "core/players/learner/memory.h"
#include "core/players/learner/shape_memory.h"

#include <optional>

namespace tictactoe {

// What one game taught the Learner.
struct Takeaway {
    // Among the shapes that the game showed, those whose value changed most, if it changed clearly.
    std::optional<NamedShape> rose = {};
    std::optional<NamedShape> fell = {};
    // How many of the game's positions, other than the last, are proved now and were not before.
    int positionsProved = 0;
    // The earliest of them that is lost for the side that moved there, counted from 1 after any
    // set-up marks.
    std::optional<int> losingMove = {};
};

// Each learns the game, and fills in its own part of the takeaway.
bool learnPositions(LearnerMemory& positions, const Game& game, Takeaway& takeaway);
void learnShapes(ShapeMemory& shapes, const Game& game, Takeaway& takeaway);

// All that the Learner goes by on one board.
struct Knowledge {
    explicit Knowledge(Rules rules = {}) : positions(rules), shapes(rules) {}
    Knowledge(LearnerMemory knownPositions, ShapeMemory knownShapes)
        : positions(std::move(knownPositions)), shapes(std::move(knownShapes)) {}

    // Empty, with nothing changed, for a game that is unfinished or of another board.
    std::optional<Takeaway> learn(const Game& game);

    LearnerMemory positions;
    ShapeMemory shapes;

    friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

} // namespace tictactoe
