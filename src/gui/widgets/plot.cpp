#include "gui/widgets/plot.h"

#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

constexpr int plotMargin = 12;

} // namespace

void Plot::setValues(const std::vector<double>& values, const std::vector<double>& places) {
    values_ = values;
    places_ = places;
    update();
}

void Plot::setLabels(const QString& top, const QString& bottom) {
    top_ = top;
    bottom_ = bottom;
    update();
}

void Plot::setAxes(const Axis& across, const Axis& upwards) {
    across_ = across;
    upwards_ = upwards;
    updateGeometry();
    update();
}

void Plot::setMarked(std::optional<int> index) {
    marked_ = index;
    update();
}

QSize Plot::minimumSizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    const int titles = std::max(metrics.horizontalAdvance(across_.title),
                                metrics.horizontalAdvance(upwards_.title));
    return (QSize(12, titles > 0 ? 7 : 5) * metrics.height())
        .expandedTo({titles + 2 * plotMargin, 0});
}

QRectF Plot::area() const {
    const QFontMetrics metrics = fontMetrics();
    int labels = std::max(metrics.horizontalAdvance(top_), metrics.horizontalAdvance(bottom_));
    for (const Tick& tick : upwards_.ticks) {
        labels = std::max(labels, metrics.horizontalAdvance(tick.label));
    }
    const int above = upwards_.title.isEmpty() ? 0 : 5 * metrics.height() / 4;
    const int below = across_.title.isEmpty() ? 0 : 2 * metrics.height();
    return rect().adjusted(2 * plotMargin + labels, plotMargin + above, -plotMargin,
                           -plotMargin - below);
}

double Plot::placeOf(std::size_t index) const {
    return index < places_.size() ? places_[index]
                                  : static_cast<double>(index) /
                                        std::max(static_cast<double>(values_.size()) - 1, 1.0);
}

void Plot::drawAxes(QPainter& painter, const QRectF& inside) const {
    const double line = fontMetrics().height();
    const QRect titles = rect().adjusted(plotMargin, plotMargin / 2, -plotMargin, -plotMargin / 2);
    painter.drawText(titles, Qt::AlignTop, upwards_.title);
    painter.drawText(titles, Qt::AlignBottom | Qt::AlignRight, across_.title);
    for (const Tick& tick : upwards_.ticks) {
        const double middle = inside.bottom() - tick.place * inside.height();
        painter.drawText(QRectF(0, middle - line / 2, inside.left() - plotMargin, line),
                         Qt::AlignRight, tick.label);
    }
    // From the right, so that the last label is never the one left out for want of room.
    double free = width() - plotMargin / 2.0;
    for (std::size_t left = across_.ticks.size(); left > 0; --left) {
        const Tick& tick = across_.ticks[left - 1];
        const double middle = inside.left() + tick.place * inside.width();
        const double wide = fontMetrics().horizontalAdvance(tick.label);
        const double right = std::min(middle + wide / 2, width() - plotMargin / 2.0);
        painter.drawLine(
            QLineF(middle, inside.bottom(), middle, inside.bottom() + plotMargin / 3.0));
        if (right <= free) {
            painter.drawText(QRectF(right - wide, inside.bottom() + plotMargin / 2.0, wide, line),
                             Qt::TextDontClip, tick.label);
            free = right - wide - line / 2;
        }
    }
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
    drawAxes(painter, inside);
    painter.setPen(QPen(colours.grid, 1, Qt::DashLine));
    for (const double height : {inside.top(), inside.center().y(), inside.bottom()}) {
        painter.drawLine(QLineF(inside.left(), height, inside.right(), height));
    }

    const auto pointOf = [&](std::size_t index) {
        return inside.bottomLeft() +
               QPointF(placeOf(index) * inside.width(), -values_[index] * inside.height());
    };
    // A point for each pixel is all that shows, and a line through 100,000 would take long to draw.
    const std::size_t stride = 1 + values_.size() / static_cast<std::size_t>(std::max(width(), 1));
    QPolygonF points;
    for (std::size_t index = (values_.size() - 1) % stride; index < values_.size();
         index += stride) {
        points << pointOf(index);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    if (marked_ && *marked_ >= 0 && *marked_ < std::ssize(values_)) {
        painter.setPen(QPen(colours.ink, 2.5));
        painter.setBrush(colours.cell);
        painter.drawEllipse(pointOf(static_cast<std::size_t>(*marked_)), 5, 5);
    }
}

void Plot::mousePressEvent(QMouseEvent* event) {
    const double place = (event->position().x() - area().left()) / area().width();
    std::size_t nearest = 0;
    for (std::size_t index = 1; index < values_.size(); ++index) {
        if (std::abs(placeOf(index) - place) < std::abs(placeOf(nearest) - place)) {
            nearest = index;
        }
    }
    if (!values_.empty()) {
        emit pointChosen(static_cast<int>(nearest));
    }
}

} // namespace tictactoe
