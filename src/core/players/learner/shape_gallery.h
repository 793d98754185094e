#pragma once

#include "core/players/learner/shape_memory.h"

#include <vector>

namespace tictactoe {

// A shape on a small grid, as the side to move sees it.
struct ShapePicture {
    int rows = 0;
    int columns = 0;
    Cell play;
    std::vector<Cell> own = {};
    std::vector<Cell> others = {};
};

struct ValuedShape {
    NamedShape shape;
    // How much more it likes this cell than one with nothing near; 10 points multiply the odds by
    // e.
    float value = 0;
};

// How many marks the line would hold with the one to be played. Needs at least an open two.
[[nodiscard]] int marksInLine(LineKind kind, int lineLength);
[[nodiscard]] bool isOpen(LineKind kind);

[[nodiscard]] ShapePicture pictureOf(NamedShape shape, int lineLength);
[[nodiscard]] float valueOf(const ShapeMemory& memory, NamedShape shape);
// The named shapes that it has met, the most valued first.
[[nodiscard]] std::vector<ValuedShape> valuedShapes(const ShapeMemory& memory);

} // namespace tictactoe
