#pragma once

#include "tictactoe/board.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tictactoe {

// What a mark would make of one line through its cell, by how many marks a win would still lack.
// A line is open when it can be completed in more than one place. The names are for five in a row.
enum class LineKind : std::uint8_t {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five
};

inline constexpr int lineKindCount = 8;
inline constexpr int kindPairCount = lineKindCount * lineKindCount;

[[nodiscard]] constexpr int pairOfKinds(LineKind first, LineKind second) {
    return static_cast<int>(first) * lineKindCount + static_cast<int>(second);
}

// The pair of two pairs' first kinds.
[[nodiscard]] constexpr int firstOfEach(int onePair, int anotherPair) {
    return onePair / lineKindCount * lineKindCount + anotherPair / lineKindCount;
}

// The fullest of the windows through a free cell in which one side can still win.
struct LineSight {
    static constexpr int fullnessLevels = 8;
    static constexpr int mostWindowsTold = 4;
    static constexpr int gradeCount = 1 + fullnessLevels * mostWindowsTold;
    static constexpr int farthest = 4;

    // How full they are and how many there are, as one number; 0 when there is none.
    std::uint8_t grade = 0;
    LineKind kind = LineKind::Nothing;
    // From an open two up, how many steps from the cell they cover, as far as `farthest`.
    std::uint8_t back = 0;
    std::uint8_t forth = 0;

    [[nodiscard]] static constexpr LineSight of(int lineLength, int marks, int windows) {
        if (windows == 0) {
            return {};
        }
        const int lacking = lineLength - marks - 1;
        const int level = marks == 0 ? 0 : std::max(fullnessLevels - 1 - lacking, 1);
        const int grade =
            level * mostWindowsTold + (lacking == 0 ? 1 : std::min(windows, mostWindowsTold));
        return {static_cast<std::uint8_t>(grade), kindOfGrade(grade)};
    }

    [[nodiscard]] static constexpr LineKind kindOfGrade(int grade) {
        const int lacking = fullnessLevels - 1 - (grade - 1) / mostWindowsTold;
        const int open = static_cast<int>((grade - 1) % mostWindowsTold != 0);
        return static_cast<LineKind>(
            grade <= mostWindowsTold
                ? 0
                : std::clamp(lineKindCount - 1 - 2 * lacking + open, 1, lineKindCount - 1));
    }

    friend bool operator==(LineSight, LineSight) = default;
};

using CellSight = std::array<LineSight, allDirections.size()>;

// Best first.
[[nodiscard]] constexpr std::array<LineKind, 4> sortedKinds(const CellSight& sight) {
    std::array kinds = {sight[0].kind, sight[1].kind, sight[2].kind, sight[3].kind};
    const auto order = [&](std::size_t first, std::size_t second) {
        const LineKind best = std::max(kinds[first], kinds[second]);
        kinds[second] = std::min(kinds[first], kinds[second]);
        kinds[first] = best;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    return kinds;
}

} // namespace tictactoe
