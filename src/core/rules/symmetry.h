#pragma once

#include "tictactoe/rules.h"

#include <array>

namespace tictactoe {

// One of the eight ways to turn or mirror a square board. The mirroring comes first.
struct Symmetry {
    bool mirrorsRows = false;
    bool mirrorsColumns = false;
    bool swapsAxes = false;

    // Where a cell of a board of this size goes.
    [[nodiscard]] constexpr Cell imageOf(Cell cell, int size) const {
        const int row = mirrorsRows ? size - 1 - cell.row : cell.row;
        const int column = mirrorsColumns ? size - 1 - cell.column : cell.column;
        return swapsAxes ? Cell{column, row} : Cell{row, column};
    }

    // The same for a step from one cell to another, which is the same on every board.
    [[nodiscard]] constexpr Cell imageOfStep(Cell offset) const { return imageOf(offset, 1); }

    // This one, and then the other.
    [[nodiscard]] constexpr Symmetry then(Symmetry next) const {
        return {mirrorsRows != (swapsAxes ? next.mirrorsColumns : next.mirrorsRows),
                mirrorsColumns != (swapsAxes ? next.mirrorsRows : next.mirrorsColumns),
                swapsAxes != next.swapsAxes};
    }

    [[nodiscard]] constexpr Symmetry inverse() const {
        return swapsAxes ? Symmetry{mirrorsColumns, mirrorsRows, true} : *this;
    }

    friend bool operator==(Symmetry, Symmetry) = default;
};

inline constexpr Symmetry quarterTurnClockwise = {.mirrorsRows = true, .swapsAxes = true};
inline constexpr Symmetry leftToRight = {.mirrorsColumns = true};

// The first leaves the board as it is.
inline constexpr std::array<Symmetry, 8> allSymmetries = {{{false, false, false},
                                                           {true, false, false},
                                                           {false, true, false},
                                                           {true, true, false},
                                                           {false, false, true},
                                                           {true, false, true},
                                                           {false, true, true},
                                                           {true, true, true}}};

} // namespace tictactoe
