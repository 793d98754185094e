#pragma once

#include "gui/board/board_scene.h"
#include "gui/look/colours.h"

#include <QPainter>
#include <QPixmap>

namespace tictactoe {

// Where the cells are: a square grid from an origin, in the painted widget's coordinates.
struct Grid {
    QPoint origin;
    int pitch = 1;

    [[nodiscard]] QRect rectOf(Cell cell) const {
        return {origin + QPoint(cell.column, cell.row) * pitch, QSize(pitch, pitch)};
    }
    // May be off the board.
    [[nodiscard]] Cell cellAt(QPoint point) const;
};

// Draws what is on the cells, for both board widgets. Everything is a vector shape.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardScene& scene, const QPalette& palette, Grid grid);

    [[nodiscard]] const BoardColours& colours() const { return colours_; }
    [[nodiscard]] QColor background(Cell cell, bool hovered) const;

    // The marks, notes and winning lines in a block of cells, corners included.
    void paintContents(Cell topLeft, Cell bottomRight);
    // The faint mark under the mouse.
    void paintInvitation(Cell cell);

private:
    [[nodiscard]] QRectF insideOf(Cell cell) const;
    void paintMark(Cell cell, Mark mark, int number);
    void paintNote(const QRectF& rect, const CellNote& note);
    void paintValue(const QRectF& rect, const CellNote& note);
    void paintNumber(const QRectF& rect, int number);
    void paintWinningLines();
    template <typename Draw> void stamp(char name, const QRect& rect, Draw draw);

    QPainter& painter_;
    const BoardScene& scene_;
    BoardColours colours_;
    Grid grid_;
    // By name and width.
    std::map<std::pair<char, int>, QPixmap> stamps_;
};

} // namespace tictactoe
