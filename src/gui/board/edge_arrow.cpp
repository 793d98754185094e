#include "gui/board/edge_arrow.h"

#include "gui/board/shapes.h"
#include "gui/look/colours.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {

EdgeArrow::EdgeArrow(QWidget* parent) : QAbstractButton(parent) {
    setObjectName("edgeArrow");
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    // Or the board below would take the pointer for its own.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    hide();
}

void EdgeArrow::pointTo(QPoint target, const QRect& area, const QColor& colour,
                        std::optional<QPoint> avoided) {
    const int side = std::max(46, fontMetrics().height() * 2);
    const QPointF middle = QRectF(area).center();
    const QPointF way = target - middle;
    const double reachX = std::max((area.width() - side) / 2.0 - 2, 1.0);
    const double reachY = std::max((area.height() - side) / 2.0 - 2, 1.0);
    const double overX = std::abs(way.x()) / reachX;
    const double overY = std::abs(way.y()) / reachY;
    QPointF centre = middle + way / std::max({overX, overY, 1.0});
    if (avoided && QLineF(centre, *avoided).length() < 1.5 * side) {
        // Along the edge, to the side that has more room.
        if (overX > overY) {
            const double shift = avoided->y() < middle.y() ? 1.5 * side : -1.5 * side;
            centre.setY(std::clamp(avoided->y() + shift, middle.y() - reachY, middle.y() + reachY));
        } else {
            const double shift = avoided->x() < middle.x() ? 1.5 * side : -1.5 * side;
            centre.setX(std::clamp(avoided->x() + shift, middle.x() - reachX, middle.x() + reachX));
        }
    }
    angle_ = QLineF(centre, target).angle();
    colour_ = colour;
    setGeometry(QRect((centre - QPointF(side, side) / 2).toPoint(), QSize(side, side)));
    update();
    show();
}

void EdgeArrow::paintEvent(QPaintEvent* /*event*/) {
    const BoardColours colours(palette());
    const double unit = width() / 10.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(colours.cell, unit * 0.6));
    painter.setBrush(underMouse() ? mix(colour_, colours.ink, 0.3) : colour_);
    painter.drawEllipse(QPointF(), unit * 4.6, unit * 4.6);
    painter.rotate(-angle_);
    painter.setPen(shapes::roundPen(colours.cell, unit * 0.85));
    const QPointF tip(2.4 * unit, 0);
    painter.drawLine(-tip, tip);
    painter.drawPolyline(QPolygonF{{0.4 * unit, -2 * unit}, tip, {0.4 * unit, 2 * unit}});
}

} // namespace tictactoe
