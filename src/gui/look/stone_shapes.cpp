#include "gui/look/stone_shapes.h"

#include "gui/look/colours.h"

#include <QPainter>

#include <algorithm>

namespace tictactoe {

void drawStone(QPainter& painter, QPointF centre, double radius, Mark mark, const QColor& rim) {
    const double width = std::clamp(radius / 14, std::min(radius / 4, 1.0), 2.5);
    painter.setPen(QPen(rim, width));
    painter.setBrush(stoneColour(mark));
    painter.drawEllipse(centre, radius - width / 2, radius - width / 2);
}

QColor middleTone(QColor colour) {
    for (const Mark mark : {Mark::X, Mark::O}) {
        while (contrast(colour, stoneColour(mark)) < 3.6) {
            colour = mix(colour, stoneColour(other(mark)), 0.04);
        }
    }
    return colour;
}

// Renju's five, go's nine from 19×19 on, and on a board without letters every tenth line.
std::vector<Cell> starPoints(int size) {
    const int middle = size / 2;
    const bool hasMiddle = size % 2 == 1;
    std::vector<int> lines;
    if (size > 26) {
        for (int line = 9; line < size - 1; line += 10) {
            lines.push_back(line);
        }
    } else if (size >= 8) {
        const int inset = size >= 13 ? 3 : 2;
        lines = {inset, size - 1 - inset};
    }
    std::vector<Cell> points;
    if (hasMiddle && size < 19) {
        points.push_back({middle, middle});
    } else if (hasMiddle && size <= 26) {
        lines.push_back(middle);
    }
    for (const int row : lines) {
        for (const int column : lines) {
            points.push_back({row, column});
        }
    }
    return points;
}

} // namespace tictactoe
