#include "gui/board/markup_shapes.h"

namespace tictactoe {
namespace {

// Closed, with its first corner at an angle.
QPolygonF regularPolygon(QPointF centre, double radius, int corners, double angle) {
    QPolygonF outline;
    for (int corner = 0; corner <= corners; ++corner) {
        outline << centre + QLineF::fromPolar(radius, angle + 360.0 * corner / corners).p2();
    }
    return outline;
}

} // namespace

std::vector<QPolygonF> strokesOfSign(Sign sign, QPointF centre, double radius) {
    const QPolygonF square = regularPolygon(centre, radius * 0.95, 4, 45);
    switch (sign) {
    case Sign::Triangle:
        return {regularPolygon(centre, radius, 3, 90)};
    case Sign::Square:
        return {square};
    case Sign::Circle:
        return {regularPolygon(centre, radius * 0.75, 36, 0)};
    case Sign::Cross:
        break;
    }
    return {QPolygonF{square[0], square[2]}, QPolygonF{square[1], square[3]}};
}

ArrowShape shapeOfArrow(const QLineF& centres, bool hasHead, double cellSide) {
    const QPointF along = QLineF::fromPolar(cellSide, centres.angle()).p2();
    const QPointF across(-along.y(), along.x());
    const QPointF start = centres.p1() + along * 0.28;
    const QPointF tip = centres.p2() - along * 0.28;
    if (!hasHead) {
        return {{start, tip}, {}};
    }
    const QPointF neck = tip - along * 0.3;
    return {{start, neck}, QPolygonF{tip, neck + across * 0.16, neck - across * 0.16}};
}

} // namespace tictactoe
