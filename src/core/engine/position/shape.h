#pragma once

#include "tictactoe/rules.h"

#include <cstdint>
#include <span>

namespace tictactoe::search {

// One bit for each side that is kept out of a cell.
enum class Content : std::uint8_t { Free, X, O, Wall };

[[nodiscard]] constexpr Content contentOf(Mark mark) {
    return mark == Mark::X ? Content::X : Content::O;
}

// What a mark on a free cell would make in one direction, weakest first. The names come from five
// in a row, but count the marks still missing: at any line length a Four lacks one and a Three
// two. An open shape can be finished in two overlapping ways, and a wide one in more. Only
// ways that win under the rule count, and two ways that one reply can stop count as one.
enum class Shape : std::uint8_t {
    Dead,
    // There is room for a line, but no other mark to build on.
    TightBare,
    Bare,
    WideBare,
    // Four or more are missing.
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,

    // X's fouls within one direction in renju. A line of five leaves these two numbers unused.
    Overline = One,
    TwoFours = OpenOne,
};

inline constexpr int shapeCount = 16;

// How far from a cell a mark can change its shape. Under the clubs' rules the cells next to a line
// matter too.
[[nodiscard]] constexpr int shapeReach(Rules rules) {
    return rules.lineLength() - (rules.rule() == Rule::Freestyle ? 1 : 0);
}

// Gives the shape that `mark` would make on each cell of a lane, which is Dead on a taken one.
// Needs a lane no longer than the largest board, and as many shapes as cells.
void findShapes(std::span<const Content> lane, Rules rules, Mark mark, std::span<Shape> shapes);

} // namespace tictactoe::search
