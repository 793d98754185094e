#include "gui/board/rulers.h"

#include "app/speech/names.h"
#include "gui/board/shapes.h"

#include <QFontMetrics>
#include <QPalette>

#include <algorithm>

namespace tictactoe {
namespace {

int rulerInterval(double needed, double cellSide) {
    for (const int interval : {1, 2, 5, 10, 20}) {
        if (interval * cellSide >= needed) {
            return interval;
        }
    }
    return 50;
}

// A label at either end moves inwards, so that it is not cut off.
QRectF slotInStrip(const QRectF& strip, bool across, QPointF centre, double length) {
    QRectF slot =
        shapes::centred(centre, across ? length : strip.width(), across ? strip.height() : length);
    slot.moveTo(std::max(std::min(slot.left(), strip.right() - slot.width()), strip.left()),
                std::max(std::min(slot.top(), strip.bottom() - slot.height()), strip.top()));
    return slot;
}

} // namespace

Rulers::Rulers(Rules rules, const QFont& font) : rules_(rules), font_(font) {
    font_.setPixelSize(std::max(QFontInfo(font).pixelSize(), shapes::smallestText + 2));
}

// A little smaller beside small cells, so that more of them have a name.
QFont Rulers::fontFor(const Grid& grid) const {
    QFont font = font_;
    font.setPixelSize(grid.pitch < 2 * font_.pixelSize() ? qRound(font_.pixelSize() * 0.85)
                                                         : font_.pixelSize());
    return font;
}

QMargins Rulers::margins() const {
    const int width = QFontMetrics(font_).horizontalAdvance(QString::number(rules_.size())) + 9;
    const int height = font_.pixelSize() * 5 / 4 + 3;
    return Names::hasBookNames(rules_) ? QMargins(width, 0, 0, height)
                                       : QMargins(width, height, 0, 0);
}

std::vector<RulerLabel> Rulers::labels(const Grid& grid, const QRect& area,
                                       std::optional<Cell> cursor) const {
    const QMargins room = margins();
    const int height = room.top() + room.bottom() - 2;
    const int top = room.top() > 0 ? area.top() - room.top() : area.bottom() + 3;
    const Cell marked = cursor.value_or(Cell{-1, -1});
    std::vector<RulerLabel> all = labelsAlong(
        Qt::Horizontal, grid, QRect(area.left(), top, area.width(), height), marked.column);
    const std::vector<RulerLabel> rows = labelsAlong(
        Qt::Vertical, grid,
        QRect(area.left() - room.left(), area.top(), room.left() - 3, area.height()), marked.row);
    all.insert(all.end(), rows.begin(), rows.end());
    return all;
}

std::vector<RulerLabel> Rulers::labelsAlong(Qt::Orientation orientation, const Grid& grid,
                                            const QRectF& strip, int cursor) const {
    const bool across = orientation == Qt::Horizontal;
    const bool book = Names::hasBookNames(rules_);
    const QFont font = fontFor(grid);
    const QFontMetricsF metrics(font);
    const auto lengthOf = [&](const QString& text) {
        return across ? metrics.horizontalAdvance(text) + (book ? 1 : 4) : font.pixelSize() + 1;
    };
    const QString widest = book ? "m" : rules_.size() < 10 ? "0" : "00";
    const int interval = rulerInterval(lengthOf(widest), grid.side());

    std::vector<RulerLabel> shown;
    const auto add = [&](int index) {
        const QPointF cell = grid.areaOf({index, index}).center();
        const QPointF centre =
            across ? QPointF(cell.x(), strip.center().y()) : QPointF(strip.center().x(), cell.y());
        if (!strip.contains(centre)) {
            return;
        }
        const QString text = across ? Names::column(rules_, index) : Names::row(rules_, index);
        const double length =
            std::max(lengthOf(text), index == cursor ? std::min(grid.side() - 4, 22.0) : 0);
        const QRectF slot = slotInStrip(strip, across, centre, length);
        if (std::ranges::none_of(
                shown, [&](const RulerLabel& label) { return label.slot.intersects(slot); })) {
            shown.push_back({slot, text, index == cursor});
        }
    };
    // Whatever comes first keeps its place.
    if (cursor >= 0) {
        add(cursor);
    }
    for (int number = rules_.size() / interval * interval; number > 0; number -= interval) {
        add(book && !across ? rules_.size() - number : number - 1);
    }
    return shown;
}

void Rulers::paint(QPainter& painter, const QPalette& palette, const Grid& grid, const QRect& area,
                   std::optional<Cell> cursor) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontFor(grid));
    for (const RulerLabel& label : labels(grid, area, cursor)) {
        if (label.isCursor) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette.windowText());
            painter.drawRoundedRect(label.slot, 4, 4);
        }
        painter.setPen(
            palette.color(label.isCursor ? QPalette::Window : QPalette::PlaceholderText));
        painter.drawText(label.slot, Qt::AlignCenter | Qt::TextDontClip, label.text);
    }
    painter.restore();
}

} // namespace tictactoe
