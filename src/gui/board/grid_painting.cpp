#include "gui/board/grid_painting.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

void paintRuler(QPainter& painter, const QPalette& palette, const GridView& view, int size,
                const QRect& strip, Qt::Orientation orientation) {
    const bool across = orientation == Qt::Horizontal;
    const int needed = across ? painter.fontMetrics().horizontalAdvance("00") + 3
                              : painter.fontMetrics().height() - 2;
    const int pitch = view.grid.pitch;
    const int every = needed <= pitch ? 1 : needed <= 2 * pitch ? 2 : 5;
    const int current = across ? view.current.column : view.current.row;
    const int room = std::max(needed, pitch);
    painter.setClipRect(strip);
    for (int index = 0; index < size; ++index) {
        const QPoint centre = view.grid.rectOf({index, index}).center();
        const QRect slot =
            across ? QRect(centre.x() - room / 2 + 1, strip.top(), room, strip.height())
                   : QRect(strip.left(), centre.y() - room / 2 + 1, strip.width(), room);
        const bool crowdsCurrent = std::abs(index - current) * pitch < needed;
        if (!strip.contains(slot.center())) {
            continue;
        }
        if (index == current) {
            painter.fillRect(slot, palette.windowText());
            painter.setPen(palette.window().color());
        } else if ((index + 1) % every == 0 && !crowdsCurrent) {
            painter.setPen(palette.placeholderText().color());
        } else {
            continue;
        }
        painter.drawText(slot, Qt::AlignCenter | Qt::TextDontClip, QString::number(index + 1));
    }
}

} // namespace

void paintRulers(QPainter& painter, const BoardScene& scene, const QPalette& palette,
                 const GridView& view, int rulerWidth) {
    const QRect area = view.area;
    const int size = scene.board.rules().size();
    const int height = std::min(painter.fontMetrics().height(), rulerWidth - 2);
    painter.save();
    // A little smaller, so that two digits fit over a cell of the smallest usable size.
    QFont font = painter.font();
    font.setPixelSize(QFontInfo(font).pixelSize() * 7 / 8);
    painter.setFont(font);
    paintRuler(painter, palette, view, size,
               {area.left(), area.top() - height - 2, area.width(), height}, Qt::Horizontal);
    paintRuler(painter, palette, view, size,
               {area.left() - rulerWidth + 2, area.top(), rulerWidth - 4, area.height()},
               Qt::Vertical);
    painter.restore();
}

void paintGrid(QPainter& painter, const BoardScene& scene, const QPalette& palette,
               const GridView& view, const QRect& dirty) {
    const QRect area = view.area & dirty;
    const Grid& grid = view.grid;
    BoardPainter contents(painter, scene, palette, grid);
    const BoardColours& colours = contents.colours();
    painter.setClipRect(area);
    painter.fillRect(area, colours.cell);
    for (const Line& line : scene.winningLines) {
        for (int offset = 0; offset < line.length; ++offset) {
            painter.fillRect(grid.rectOf(line.at(offset)), colours.lit);
        }
    }
    if (view.hovered) {
        painter.fillRect(grid.rectOf(*view.hovered), contents.background(*view.hovered, true));
        contents.paintInvitation(*view.hovered);
    }

    const Cell first = grid.cellAt(area.topLeft());
    const Cell last = grid.cellAt(area.bottomRight());
    // A whole number of the screen's pixels, or the lines would differ at a scale of 125 %.
    const double density = painter.device()->devicePixelRatio();
    const double thickness = std::max(std::floor(density), 1.0) / density;
    for (int row = first.row; row <= last.row; ++row) {
        painter.fillRect(QRectF(area.left(), grid.rectOf({row, 0}).top(), area.width(), thickness),
                         colours.grid);
    }
    for (int column = first.column; column <= last.column; ++column) {
        painter.fillRect(
            QRectF(grid.rectOf({0, column}).left(), area.top(), thickness, area.height()),
            colours.grid);
    }
    contents.paintContents(first, last);

    if (view.focused) {
        const double width = std::clamp(grid.pitch / 10, 2, 4);
        painter.setPen(QPen(colours.ink, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawRect(QRectF(grid.rectOf(view.current))
                             .adjusted(width / 2, width / 2, 1 - width / 2, 1 - width / 2));
    }
}

} // namespace tictactoe
