#include "gui/board/board_painter.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

// Above this many pixels a cell, few enough marks are in view to stroke each one.
constexpr int largestStamp = 64;
constexpr int smallestNumbered = 18;

// A part of a square, given in shares of its side.
QRectF part(const QRectF& square, double left, double top, double width, double height) {
    const double side = square.width();
    return {square.left() + left * side, square.top() + top * side, width * side, height * side};
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, std::max(width, 1.2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

// Draws a mark the way a hand would, as far as `progress` has come.
void strokeMark(QPainter& painter, const QRectF& cell, Mark mark, const QColor& colour,
                double progress = 1) {
    painter.setPen(roundPen(colour, cell.width() * 0.1));
    painter.setBrush(Qt::NoBrush);
    if (mark == Mark::O) {
        const QRectF ring = part(cell, 0.245, 0.245, 0.51, 0.51);
        if (progress < 1) {
            painter.drawArc(ring, 90 * 16, qRound(progress * 360 * 16));
        } else {
            painter.drawEllipse(ring);
        }
        return;
    }
    const QRectF box = part(cell, 0.275, 0.275, 0.45, 0.45);
    QPainterPath strokes(box.topLeft());
    strokes.lineTo(QLineF(box.topLeft(), box.bottomRight()).pointAt(std::min(2 * progress, 1.0)));
    if (progress > 0.5) {
        strokes.moveTo(box.topRight());
        strokes.lineTo(QLineF(box.topRight(), box.bottomLeft()).pointAt(2 * progress - 1));
    }
    painter.drawPath(strokes);
}

// As large as fits the rectangle.
void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour) {
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(rect.height() * 0.85), 1));
    const double overflow = QFontMetricsF(font).horizontalAdvance(text) / rect.width();
    if (overflow > 1) {
        font.setPixelSize(std::max(static_cast<int>(font.pixelSize() / overflow), 1));
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

Cell Grid::cellAt(QPoint point) const {
    const QPointF cells = QPointF(point - origin) / pitch;
    return {static_cast<int>(std::floor(cells.y())), static_cast<int>(std::floor(cells.x()))};
}

BoardPainter::BoardPainter(QPainter& painter, const BoardScene& scene, const QPalette& palette,
                           Grid grid)
    : painter_(painter), scene_(scene), colours_(palette), grid_(grid) {}

QColor BoardPainter::background(Cell cell, bool hovered) const {
    if (scene_.isWinning(cell)) {
        return colours_.lit;
    }
    return hovered && scene_.inviting && scene_.board.isFree(cell) ? colours_.hovered
                                                                   : colours_.cell;
}

void BoardPainter::paintContents(Cell topLeft, Cell bottomRight) {
    const auto inView = [&](Cell cell) {
        return cell.row >= topLeft.row && cell.row <= bottomRight.row &&
               cell.column >= topLeft.column && cell.column <= bottomRight.column;
    };
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    paintWinningLines();
    int number = 0;
    for (const Cell cell : scene_.board.moves()) {
        ++number;
        if (inView(cell)) {
            paintMark(cell, scene_.board.holds(cell, Mark::X) ? Mark::X : Mark::O, number);
        }
    }
    for (const auto& [cell, note] : scene_.notes) {
        if (inView(cell)) {
            paintNote(insideOf(cell), note);
        }
    }
    painter_.restore();
}

void BoardPainter::paintInvitation(Cell cell) {
    if (scene_.inviting && scene_.board.isFree(cell) && !scene_.notes.contains(cell)) {
        const Mark mark = scene_.board.toMove();
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        strokeMark(painter_, insideOf(cell), mark, mix(colours_.hovered, colours_.of(mark), 0.2));
        painter_.restore();
    }
}

// A large board's grid lines take each cell's first pixel.
QRectF BoardPainter::insideOf(Cell cell) const {
    return QRectF(grid_.rectOf(cell)).translated(0.5, 0.5);
}

void BoardPainter::paintMark(Cell cell, Mark mark, int number) {
    const QRectF rect = insideOf(cell);
    const bool last = scene_.isLastMove(cell);
    const bool small = grid_.pitch <= largestStamp;
    const bool numbered = scene_.moveNumbers && grid_.pitch >= smallestNumbered;
    if (last && !scene_.board.rules().isClassic() && scene_.winningLines.empty()) {
        const double radius = rect.width() * 0.16;
        painter_.setPen(roundPen(colours_.of(mark), std::min(rect.width() * 0.05, 3.0)));
        painter_.setBrush(colours_.lit);
        painter_.drawRoundedRect(part(rect, 0.06, 0.06, 0.88, 0.88), radius, radius);
    }
    // In a small cell the number and the mark each get half.
    const QRectF markArea = numbered && small ? part(rect, -0.04, -0.04, 0.7, 0.7) : rect;
    if (small && !last) {
        const QRect whole = grid_.rectOf(cell);
        stamp(mark == Mark::X ? 'X' : 'O', whole, [&](QPainter& painter) {
            strokeMark(painter, markArea.translated(-whole.topLeft()), mark, colours_.of(mark));
        });
    } else {
        strokeMark(painter_, markArea, mark, colours_.of(mark), last ? scene_.markProgress : 1);
    }
    if (numbered) {
        paintNumber(small ? part(rect, 0.08, 0.52, 0.86, 0.44) : part(rect, 0.6, 0.76, 0.28, 0.15),
                    number);
    }
}

// Against the right edge, digit by digit.
void BoardPainter::paintNumber(const QRectF& rect, int number) {
    const std::string digits = std::to_string(number);
    const int count = static_cast<int>(digits.size());
    const QRect area = rect.toRect();
    const int width = std::min(area.width() / count, qRound(area.height() * 0.6));
    QRect slot(area.right() + 1 - count * width, area.top(), width, area.height());
    for (const char digit : digits) {
        stamp(digit, slot, [&](QPainter& painter) {
            painter.setFont(painter_.font());
            drawFitted(painter, QRect({}, slot.size()), QChar(digit), colours_.ink);
        });
        slot.translate(width, 0);
    }
}

// Thousands of marks can be in view, and copying one drawing is far quicker than making each.
template <typename Draw> void BoardPainter::stamp(char name, const QRect& rect, Draw draw) {
    QPixmap& pixmap = stamps_[{name, rect.width()}];
    if (pixmap.isNull()) {
        const double density = painter_.device()->devicePixelRatio();
        pixmap = QPixmap(rect.size() * density);
        pixmap.setDevicePixelRatio(density);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter);
    }
    painter_.drawPixmap(rect.topLeft(), pixmap);
}

void BoardPainter::paintNote(const QRectF& rect, const CellNote& note) {
    if (note.isHint) {
        QPen dashes = roundPen(colours_.good, std::clamp(rect.width() * 0.04, 2.0, 6.0));
        dashes.setDashPattern({1.2, 1.8});
        painter_.setPen(dashes);
        painter_.setBrush(Qt::NoBrush);
        // A square, because a ring would look like an O.
        const double radius = rect.width() * 0.08;
        painter_.drawRoundedRect(part(rect, 0.14, 0.14, 0.72, 0.72), radius, radius);
    }
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (note.threatOf.at(static_cast<std::size_t>(mark))) {
            // A small mark in a corner: X's on the left, O's on the right.
            const double size = grid_.pitch <= largestStamp ? 0.56 : 0.34;
            const double margin = (0.56 - size) / 4;
            const double left = mark == Mark::X ? margin : 1 - size - margin;
            strokeMark(painter_, part(rect, left, margin, size, size), mark, colours_.of(mark));
        }
    }
    paintValue(rect, note);
}

// A triangle points up for a win and down for a loss, so that colour is never needed.
void BoardPainter::paintValue(const QRectF& rect, const CellNote& note) {
    using Value = CellNote::Value;
    if (note.value == Value::None) {
        return;
    }
    if (note.value == Value::Estimate) {
        drawFitted(painter_, part(rect, 0.05, 0.2, 0.9, 0.6), QString::number(note.number),
                   colours_.good);
        return;
    }
    const bool roomForWords = grid_.pitch >= 100;
    const QRectF box =
        roomForWords ? part(rect, 0.4, 0.3, 0.2, 0.17) : part(rect, 0.34, 0.2, 0.32, 0.27);
    const bool win = note.value == Value::Win;
    const QColor colour =
        note.value == Value::Draw ? colours_.ink : (win ? colours_.good : colours_.bad);
    if (note.value == Value::Draw) {
        painter_.fillRect(part(box, 0, 0.15, 1, 0.18), colour);
        painter_.fillRect(part(box, 0, 0.52, 1, 0.18), colour);
    } else {
        const double base = win ? box.bottom() : box.top();
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(QPolygonF{{box.left(), base},
                                       {box.right(), base},
                                       {box.center().x(), win ? box.top() : box.bottom()}});
    }
    if (roomForWords) {
        drawFitted(painter_, part(rect, 0.1, 0.52, 0.8, 0.15), note.label, colour);
    } else if (note.number > 0) {
        drawFitted(painter_, part(rect, 0.1, 0.5, 0.8, 0.4), QString::number(note.number), colour);
    }
}

void BoardPainter::paintWinningLines() {
    if (scene_.lineProgress <= 0) {
        return;
    }
    painter_.setPen(roundPen(colours_.ink, std::max(grid_.pitch * 0.035, 2.0)));
    for (const Line& line : scene_.winningLines) {
        const QLineF centres(QRectF(grid_.rectOf(line.first)).center(),
                             QRectF(grid_.rectOf(line.last())).center());
        const double overhang = 0.36 / (line.length - 1);
        painter_.drawLine(centres.pointAt(-overhang),
                          centres.pointAt(-overhang + (1 + 2 * overhang) * scene_.lineProgress));
    }
}

} // namespace tictactoe
