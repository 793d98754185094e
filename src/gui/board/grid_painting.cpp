#include "gui/board/grid_painting.h"

#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "gui/board/board_painter.h"
#include "gui/board/region_painting.h"
#include "gui/look/stone_shapes.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

// A whole number of the screen's pixels, or the lines would differ at a scale of 125 %.
double gridLineWidth(const Grid& grid) {
    return std::max(std::floor(grid.density), 1.0) / grid.density;
}

void paintCellBackgrounds(QPainter& painter, const BoardScene& scene, const BoardPainter& contents,
                          const GridView& view, const QRect& area) {
    painter.fillRect(area, contents.colours().cell);
    if (scene.mood == Mood::Drawn) {
        painter.fillRect(area, contents.drawnPattern());
    }
    tintRegions(painter, scene, contents.colours(), view.grid);
    const auto fill = [&](Cell cell) {
        const QColor colour = contents.background(cell, cell == view.hovered);
        if (colour == contents.colours().cell) {
            return;
        }
        if (scene.hasStones()) {
            QPainterPath rounded;
            rounded.addRoundedRect(view.grid.areaOf(cell).adjusted(1, 1, 0, 0), 36, 36,
                                   Qt::RelativeSize);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillPath(rounded, colour);
            painter.setRenderHint(QPainter::Antialiasing, false);
        } else {
            painter.fillRect(view.grid.areaOf(cell), colour);
        }
    };
    for (const Line& line : scene.winningLines) {
        // Among small boards, whole boards show the line.
        for (int offset = 0; offset < line.length && regionsOf(scene.board).empty(); ++offset) {
            fill(line.at(offset));
        }
    }
    for (const auto& [cell, note] : scene.notes) {
        fill(cell);
    }
    for (const auto& cell : {scene.lastMove(), view.hovered}) {
        if (cell) {
            fill(*cell);
        }
    }
}

// A board too large for letters has every tenth line stronger, and from afar only those.
void paintGridLines(QPainter& painter, const BoardColours& colours, int size, const Grid& grid,
                    const QRect& area) {
    const double width = gridLineWidth(grid);
    const bool tiny = grid.pitch < 5;
    const QColor tenth = size > 26 && !tiny ? mix(colours.grid, colours.ink, 0.25) : colours.grid;
    for (const bool strong : {false, true}) {
        for (int index = 1; index < size && (strong || !tiny); ++index) {
            if (strong == (index % 10 == 0)) {
                const QPointF corner = grid.areaOf({index, index}).topLeft();
                const QColor& colour = strong ? tenth : colours.grid;
                painter.fillRect(QRectF(area.left(), corner.y(), area.width(), width), colour);
                painter.fillRect(QRectF(corner.x(), area.top(), width, area.height()), colour);
            }
        }
    }
}

// Stones stand on the crossings, so here the lines run through the middle of the cells.
void paintCrossingLines(QPainter& painter, const BoardColours& colours, int size,
                        const Grid& grid) {
    const double width = gridLineWidth(grid);
    const auto crossing = [&](Cell cell) {
        const QPointF corner =
            grid.areaOf(cell).center() + QPointF(0.5 - width / 2, 0.5 - width / 2);
        return QPointF((corner * grid.density).toPoint()) / grid.density;
    };
    const QRectF all(crossing({0, 0}), crossing({size - 1, size - 1}) + QPointF(width, width));
    // From afar, lines at full strength would hide the black stones.
    const QColor colour = mix(colours.cell, colours.grid, std::min(grid.side() / 14, 1.0));
    for (int index = 0; index < size; ++index) {
        const QPointF corner = crossing({index, index});
        painter.fillRect(QRectF(all.left(), corner.y(), all.width(), width), colour);
        painter.fillRect(QRectF(corner.x(), all.top(), width, all.height()), colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.grid);
    const double radius = std::min(1 + grid.side() * 0.06, 6.0);
    for (const Cell star : starPoints(size)) {
        painter.drawEllipse(crossing(star) + QPointF(width, width) / 2, radius, radius);
    }
}

// Inside the cell and over its grid lines. A tiny cell gets a ring that can still be found.
void paintCellRing(QPainter& painter, const Grid& grid, Cell cell, const QColor& colour,
                   double width) {
    const double line = gridLineWidth(grid);
    const double inset = grid.pitch < 10 ? -width : width / 2;
    const double radius = std::min(grid.side() * 0.1, 6.0);
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(grid.areaOf(cell).adjusted(inset, inset, line - inset, line - inset),
                            radius, radius);
}

// Rounds the corners off, and tells a win from a loss even when no line ended the game.
void paintBoardEdge(QPainter& painter, const BoardPainter& contents, const QPalette& palette,
                    const GridView& view) {
    const double radius = std::min(view.grid.side() / 5, 8.0);
    QPainterPath corners;
    corners.addRect(view.area);
    corners.addRoundedRect(view.area, radius, radius);
    painter.fillPath(corners, palette.window());
    QPen pen = contents.resultPen(3);
    if (pen.style() == Qt::NoPen) {
        pen = QPen(contents.colours().grid, gridLineWidth(view.grid));
    }
    const double inset = pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(view.area).adjusted(inset, inset, -inset, -inset), radius,
                            radius);
}

} // namespace

void paintGrid(QPainter& painter, const BoardScene& scene, const QPalette& palette,
               const GridView& view, const QRect& dirty) {
    const QRect area = view.area & dirty;
    if (area.isEmpty()) {
        return;
    }
    const Grid& grid = view.grid;
    BoardPainter contents(painter, scene, palette, grid);
    const BoardColours& colours = contents.colours();
    painter.save();
    painter.setClipRect(area);
    paintCellBackgrounds(painter, scene, contents, view, area);
    if (scene.hasStones()) {
        paintCrossingLines(painter, colours, scene.board.rules().size(), grid);
    } else {
        paintGridLines(painter, colours, scene.board.rules().size(), grid, area);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintBoardEdge(painter, contents, palette, view);
    if (view.hovered) {
        contents.paintInvitation(*view.hovered);
    }
    contents.paintContents(grid.cellAt(area.topLeft() - QPoint(1, 1)),
                           grid.cellAt(area.bottomRight() + QPoint(1, 1)));
    frameRegions(painter, scene, colours, grid, view.cursor ? view.cursor : view.hovered);
    // A stone has a ring of its own, where that is large enough to be found.
    const bool ringsLast = scene.winningLines.empty() && (!scene.hasStones() || grid.pitch < 10);
    if (const auto last = scene.lastMove(); last && ringsLast) {
        paintCellRing(painter, grid, *last, colours.of(ownerOf(scene.board, *last)),
                      std::clamp(grid.side() / 24, 1.5, 2.5));
    }
    if (view.cursor) {
        const int width = std::clamp(grid.pitch / 9, 2, 5);
        if (scene.hasStones()) {
            // A pale lining keeps it apart from a stone of its own colour.
            paintCellRing(painter, grid, *view.cursor, colours.plate, width + 1.5);
        }
        paintCellRing(painter, grid, *view.cursor, colours.ink, width);
    }
    painter.restore();
}

} // namespace tictactoe
