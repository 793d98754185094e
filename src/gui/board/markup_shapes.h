#pragma once

#include "core/formats/markup.h"

#include <QLineF>
#include <QPolygonF>

#include <vector>

// The outlines of a study's signs and arrows, for the screen and for paper alike.
namespace tictactoe {

// The strokes of a sign that stays within a circle.
[[nodiscard]] std::vector<QPolygonF> strokesOfSign(Sign sign, QPointF centre, double radius);

struct ArrowShape {
    QLineF shaft;
    // Empty for a plain line.
    QPolygonF head;
};

// It stops short of both cells' centres, where numbers and letters stand.
[[nodiscard]] ArrowShape shapeOfArrow(const QLineF& centres, bool hasHead, double cellSide);

} // namespace tictactoe
