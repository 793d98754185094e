#pragma once

#include "core/engine/position/shape.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe::search {

// What a mark on a free cell would make in all four directions together, weakest first.
enum class Threat : std::uint8_t {
    None,
    // It shares a possible line with another mark.
    Slight,
    // An open two or a closed three: one step short of a forcing move.
    Promise,
    DoublePromise,
    OpenThree,
    // "Plus" adds a promise in another direction.
    OpenThreePlus,
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    // Two winning cells at once, from an open four or from two fours.
    DoubleFour,
    Five,
};

inline constexpr int threatCount = 12;

// A cell's four shapes, strongest first.
using Shapes = std::array<Shape, 4>;

// The number of a set of four shapes in any order, packed with the threat that they make.
class Pattern {
public:
    static constexpr int count = 3876;

    // Four dead shapes, as on a taken cell.
    constexpr Pattern() = default;
    constexpr Pattern(int number, Threat threat)
        : bits_(static_cast<std::uint16_t>(number << 4 | static_cast<int>(threat))) {}

    [[nodiscard]] constexpr int number() const { return bits_ >> 4; }
    [[nodiscard]] constexpr Threat threat() const { return static_cast<Threat>(bits_ & 15); }

    // For a cell that may be forbidden to X: it is valued as dead, yet still threatens something.
    [[nodiscard]] static constexpr Pattern suspect(Threat threat) { return {0, threat}; }
    [[nodiscard]] constexpr bool isSuspect() const { return bits_ != 0 && number() == 0; }

    friend bool operator==(Pattern, Pattern) = default;

private:
    std::uint16_t bits_ = 0;
};

[[nodiscard]] Threat threatOf(const Shapes& shapes);

// Every set of four shapes, in the order of their pattern numbers.
[[nodiscard]] std::vector<Shapes> allShapeSets();

// The pattern for each way to pack four shapes into 16 bits. For a side that can foul, a
// double four is always a legal straight four, and stays legal whatever the other side plays.
[[nodiscard]] std::vector<Pattern> patternsByPackedShapes(bool withFouls);

} // namespace tictactoe::search
