#include "gui/board/board_painter.h"

#include "core/rules/positions.h"
#include "gui/board/markup_painting.h"
#include "gui/board/shapes.h"
#include "gui/look/stone_shapes.h"

#include <QPainter>

#include <algorithm>
#include <string>
#include <utility>

namespace tictactoe {

void BoardPainter::paintStone(Cell cell, int number) {
    const QRectF rect = insideOf(cell);
    const Mark mark = ownerOf(scene_.board, cell);
    const bool last = scene_.isLastMove(cell);
    const double radius = rect.width() * stoneRadius * (last ? 0.6 + 0.4 * scene_.markProgress : 1);
    if (grid_.pitch > largestStamp || last) {
        drawStone(painter_, rect.center(), radius, mark, colours_.ink);
    } else {
        stamp({mark == Mark::X ? 'X' : 'O', 0}, rect, [&](QPainter& painter) {
            drawStone(painter, QRectF({}, rect.size()).center(), radius, mark, colours_.ink);
        });
    }
    if (last && scene_.winningLines.empty()) {
        const double width = std::max(radius * 0.15, 1.5);
        painter_.setPen(QPen(lastStoneRing, width));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(rect.center(), radius * 0.82, radius * 0.82);
    }
    if (scene_.moveNumbers && number > 0 && grid_.pitch >= smallestNumbered) {
        paintStoneNumber(cell, number);
    }
}

void BoardPainter::paintStoneNumber(Cell cell, int number) {
    const std::string digits = std::to_string(number);
    const double side = grid_.side();
    const auto [size, isNew] = stoneTextSizes_.try_emplace(digits.size());
    if (isNew) {
        size->second =
            shapes::fittingSize(painter_.font(), QString(std::ssize(digits), '0'),
                                std::max<double>(side * 0.42, shapes::smallestText), side * 0.8);
    }
    if (size->second > 0) {
        const auto note = scene_.notes.find(cell);
        const QRectF rect = insideOf(cell);
        paintDigits((note == scene_.notes.end() ? rect : belowCorners(rect, note->second)).center(),
                    digits, size->second, stoneColour(other(ownerOf(scene_.board, cell))));
    }
}

// A smaller stone, in the dashed outline of a real one.
void BoardPainter::paintGhostStone(Cell cell, int number) {
    const QRectF rect = insideOf(cell);
    const double side = rect.width();
    QPen dashes(colours_.ink, std::max(side / 30, 1.0));
    dashes.setDashPattern({2, 2});
    painter_.setPen(dashes);
    painter_.setBrush(colours_.cell);
    painter_.drawEllipse(rect.center(), side * 0.46, side * 0.46);
    drawStone(painter_, rect.center(), side * 0.36, ownerOf(scene_.board, cell), colours_.ink);
    paintStoneNumber(cell, number);
}

// Stones would hide these lines, so here they come last.
void BoardPainter::paintLinesOverStones() {
    for (const auto& [line, mark] : scene_.traces) {
        const QLineF centres(insideOf(line.first).center(), insideOf(line.last()).center());
        const double overhang = 0.3 / std::max(line.length - 1, 1);
        const double width = std::max(grid_.side() * 0.09, 2.0);
        // Dashes in the side's colour, with a rim in the other.
        for (const auto& [colour, thickness] : {std::pair(other(mark), width + 2), {mark, width}}) {
            QPen dashes = shapes::roundPen(stoneColour(colour), thickness);
            dashes.setDashPattern({2.2 * width / thickness, 2.4 * width / thickness});
            painter_.setPen(dashes);
            painter_.drawLine(centres.pointAt(-overhang), centres.pointAt(1 + overhang));
        }
        uncoverStones(line);
    }
    paintWinningLines();
    for (const Line& line : scene_.winningLines) {
        uncoverStones(line);
    }
}

// A line gives way to what is written on its stones.
void BoardPainter::uncoverStones(const Line& line) {
    for (int offset = 0; offset < line.length && grid_.pitch >= smallestNumbered; ++offset) {
        const Cell cell = line.at(offset);
        const int number = numberOf(cell);
        const auto note = scene_.notes.find(cell);
        const bool hasMarkup =
            note != scene_.notes.end() && (note->second.sign || !note->second.letters.isEmpty());
        if (number > 0 || (hasMarkup && !scene_.board.isFree(cell))) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(stoneColour(ownerOf(scene_.board, cell)));
            painter_.drawEllipse(insideOf(cell).center(), grid_.side() * 0.33, grid_.side() * 0.33);
        }
        if (number > 0) {
            paintStoneNumber(cell, number);
        }
    }
}

} // namespace tictactoe
