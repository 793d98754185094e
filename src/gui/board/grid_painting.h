#pragma once

#include "gui/board/board_scene.h"
#include "gui/board/grid.h"

class QPainter;
class QPalette;

namespace tictactoe {

// How a large board lies in its widget at this moment.
struct GridView {
    Grid grid;
    // Where cells are shown.
    QRect area;
    std::optional<Cell> cursor = {};
    std::optional<Cell> hovered = {};
};

// Only the cells that touch `dirty` are drawn.
void paintGrid(QPainter& painter, const BoardScene& scene, const QPalette& palette,
               const GridView& view, const QRect& dirty);

} // namespace tictactoe
