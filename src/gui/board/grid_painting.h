#pragma once

#include "gui/board/board_painter.h"

namespace tictactoe {

// How a large board lies in its widget at this moment.
struct GridView {
    Grid grid;
    // Where cells are shown. The rulers lie above it and to its left.
    QRect area;
    Cell current;
    std::optional<Cell> hovered;
    bool focused = false;
};

void paintRulers(QPainter& painter, const BoardScene& scene, const QPalette& palette,
                 const GridView& view, int rulerWidth);

// Only the cells that touch `dirty` are drawn.
void paintGrid(QPainter& painter, const BoardScene& scene, const QPalette& palette,
               const GridView& view, const QRect& dirty);

} // namespace tictactoe
