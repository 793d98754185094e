#include "gui/widgets/plot.h"

#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int plotMargin = 12;

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent) {}

void Plot::setValues(const std::vector<double>& values) {
    values_ = values;
    update();
}

void Plot::setLabels(const QString& top, const QString& bottom) {
    top_ = top;
    bottom_ = bottom;
    update();
}

void Plot::setMarked(std::optional<int> index) {
    marked_ = index;
    update();
}

QSize Plot::minimumSizeHint() const {
    return QSize(12, 5) * fontMetrics().height();
}

QRectF Plot::area() const {
    const int labels =
        std::max(fontMetrics().horizontalAdvance(top_), fontMetrics().horizontalAdvance(bottom_));
    return rect().adjusted(2 * plotMargin + labels, plotMargin, -plotMargin, -plotMargin);
}

int Plot::lastIndex() const {
    return std::max(static_cast<int>(values_.size()) - 1, 1);
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardColours colours(palette());
    const QRectF inside = area();
    drawCard(painter, rect(), palette(), colours.cell, false);
    painter.setPen(colours.ink);
    const QRect labels = rect().adjusted(plotMargin, plotMargin / 3, 0, -plotMargin / 3);
    painter.drawText(labels, Qt::AlignTop, top_);
    painter.drawText(labels, Qt::AlignBottom, bottom_);
    painter.setPen(QPen(colours.grid, 1, Qt::DashLine));
    for (const double height : {inside.top(), inside.center().y(), inside.bottom()}) {
        painter.drawLine(QLineF(inside.left(), height, inside.right(), height));
    }

    QPolygonF points;
    for (const double value : values_) {
        const double share = static_cast<double>(points.size()) / lastIndex();
        points << inside.bottomLeft() + QPointF(share * inside.width(), -value * inside.height());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    if (marked_ && *marked_ >= 0 && *marked_ < points.size()) {
        painter.setPen(QPen(colours.ink, 2.5));
        painter.setBrush(colours.cell);
        painter.drawEllipse(points.at(*marked_), 5, 5);
    }
}

void Plot::mousePressEvent(QMouseEvent* event) {
    const int index =
        qRound((event->position().x() - area().left()) / area().width() * lastIndex());
    if (!values_.empty()) {
        emit pointChosen(std::clamp(index, 0, static_cast<int>(values_.size()) - 1));
    }
}

} // namespace tictactoe
