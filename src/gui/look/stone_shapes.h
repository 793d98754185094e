#pragma once

#include "tictactoe/rules.h"

#include <QColor>
#include <QPointF>

#include <vector>

class QPainter;

namespace tictactoe {

// As a share of a cell's side.
inline constexpr double stoneRadius = 0.47;
// The ring of the last move, which shows on a stone of either colour.
inline constexpr QColor lastStoneRing(0xe5, 0x3a, 0x2e);

[[nodiscard]] constexpr QColor stoneColour(Mark mark) {
    return mark == Mark::X ? QColor(0x16, 0x17, 0x1b) : QColor(0xff, 0xff, 0xff);
}

// The rim shows a stone on a background of its own colour.
void drawStone(QPainter& painter, QPointF centre, double radius, Mark mark, const QColor& rim);

// That colour, made as dark or as light as it takes to show both kinds of stone without a rim.
[[nodiscard]] QColor middleTone(QColor colour);

// The intersections that carry a dot.
[[nodiscard]] std::vector<Cell> starPoints(int size);

} // namespace tictactoe
