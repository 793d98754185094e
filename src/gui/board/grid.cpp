#include "gui/board/grid.h"

#include <cmath>

namespace tictactoe {
namespace {

// From the origin to where a row or a column begins.
double gridEdge(const Grid& grid, int index) {
    return std::round(index * grid.side() * grid.density) / grid.density;
}

int firstPixel(const Grid& grid, int index) {
    return static_cast<int>(std::floor(gridEdge(grid, index)));
}

int indexAtPixel(const Grid& grid, int pixel) {
    int index = static_cast<int>(std::floor(pixel / grid.side())) + 2;
    while (firstPixel(grid, index) > pixel) {
        --index;
    }
    return index;
}

} // namespace

Grid Grid::of(QPoint origin, double side, double density) {
    return {origin, static_cast<int>(side), side - std::floor(side), density};
}

QRectF Grid::areaOf(Cell cell) const {
    return QRectF(QPointF(gridEdge(*this, cell.column), gridEdge(*this, cell.row)),
                  QPointF(gridEdge(*this, cell.column + 1), gridEdge(*this, cell.row + 1)))
        .translated(origin);
}

QRect Grid::rectOf(Cell cell) const {
    return QRect(
               QPoint(firstPixel(*this, cell.column), firstPixel(*this, cell.row)),
               QPoint(firstPixel(*this, cell.column + 1) - 1, firstPixel(*this, cell.row + 1) - 1))
        .translated(origin);
}

Cell Grid::cellAt(QPoint point) const {
    return {indexAtPixel(*this, point.y() - origin.y()),
            indexAtPixel(*this, point.x() - origin.x())};
}

} // namespace tictactoe
