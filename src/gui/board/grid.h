#pragma once

#include "tictactoe/rules.h"

#include <QRect>

namespace tictactoe {

// Where the cells are: a square grid from an origin, in the painted widget's coordinates.
struct Grid {
    QPoint origin;
    // A cell's side in whole pixels, and the part of a pixel that lets a board fill its room.
    int pitch = 1;
    double stretch = 0;
    // The screen's pixels in one of the widget's. Cells begin and end on them.
    double density = 1;

    [[nodiscard]] static Grid of(QPoint origin, double side, double density);

    [[nodiscard]] double side() const { return pitch + stretch; }
    [[nodiscard]] QRectF areaOf(Cell cell) const;
    // The pixels that `cellAt` gives to the cell.
    [[nodiscard]] QRect rectOf(Cell cell) const;
    // May be off the board.
    [[nodiscard]] Cell cellAt(QPoint point) const;
};

} // namespace tictactoe
