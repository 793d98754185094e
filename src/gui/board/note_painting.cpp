#include "gui/board/note_painting.h"

#include "gui/board/markup_painting.h"
#include "gui/board/shapes.h"
#include "gui/look/stone_shapes.h"

#include <QCoreApplication>

#include <algorithm>

namespace tictactoe {
namespace {

using NoteValue = CellNote::Value;

constexpr double cellWithRoomForWords = 100;

// A square, because a ring would look like an O.
void paintHintFrame(QPainter& painter, const QRectF& cell, const QColor& colour) {
    QPen dashes = shapes::roundPen(colour, std::clamp(cell.width() * 0.05, 2.0, 6.0));
    dashes.setDashPattern({1.2, 1.8});
    painter.setPen(dashes);
    painter.setBrush(Qt::NoBrush);
    const double radius = cell.width() * 0.08;
    painter.drawRoundedRect(shapes::part(cell, 0.13, 0.13, 0.74, 0.74), radius, radius);
}

// A small mark in a corner: X's on the left, O's on the right.
void paintThreatSign(QPainter& painter, const QRectF& cell, Mark mark, bool isStone,
                     const BoardColours& colours) {
    const double size = cell.width() <= 64 ? 0.56 : 0.34;
    const double margin = (0.56 - size) / 4;
    const double left = mark == Mark::X ? margin : 1 - size - margin;
    const QRectF square = shapes::part(cell, left, margin, size, size);
    if (isStone) {
        const double radius = square.width() * 0.3;
        const double inset = radius + 1;
        drawStone(
            painter,
            {mark == Mark::X ? cell.left() + inset : cell.right() - inset, cell.top() + inset},
            radius, mark, colours.ink);
    } else {
        shapes::mark(painter, square, mark, colours.of(mark));
    }
}

// The usual signs for "no", a cross and a struck ring, would pass for marks.
void paintPadlock(QPainter& painter, const QRectF& cell, const BoardColours& colours) {
    const double side = cell.width();
    painter.setPen(shapes::roundPen(colours.quiet, side * 0.065));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(shapes::part(cell, 0.375, 0.25, 0.25, 0.4), side / 8, side / 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.quiet);
    painter.drawRoundedRect(shapes::part(cell, 0.27, 0.45, 0.46, 0.33), side / 18, side / 18);
    painter.fillRect(shapes::part(cell, 0.47, 0.54, 0.06, 0.15), colours.plate);
}

void paintPill(QPainter& painter, const QRectF& pill, const QColor& fill, const QColor& edge) {
    painter.setPen(QPen(edge, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, pill.height() * 0.36, pill.height() * 0.36);
}

// It takes most of a small cell, and an ever smaller share of a large one.
QRectF pillOfCell(const QRectF& cell) {
    const double side = cell.width();
    const double height =
        std::min(std::max(side * 0.62, std::min(side - 2, 11.0)), 12 + side * 0.19);
    return shapes::centred(cell.center(),
                           std::min(side - std::max(side * 0.12 - 1, 1.0), height * 2.1), height);
}

void paintEstimate(QPainter& painter, const QRectF& cell, int percent,
                   const BoardColours& colours) {
    const QRectF pill = pillOfCell(cell);
    const QColor ink = percent < 50 ? colours.bad : colours.good;
    paintPill(painter, pill, percent < 50 ? colours.lost : colours.won, ink);
    const QString text = pill.width() < 48
                             ? QString::number(percent)
                             : QCoreApplication::translate("BoardScene", "%1%").arg(percent);
    const double wanted = std::max<double>(pill.height() * 0.62, shapes::smallestText);
    if (const int size = shapes::fittingSize(painter.font(), text, wanted, pill.width() - 1)) {
        shapes::text(painter, pill.center(), text, size, ink);
    }
}

// A triangle points up for a win and down for a loss; a draw is an equals sign.
void paintResultSign(QPainter& painter, const QRectF& box, NoteValue value, const QColor& colour) {
    if (value == NoteValue::Draw) {
        painter.fillRect(shapes::part(box, 0, 0.14, 1, 0.24), colour);
        painter.fillRect(shapes::part(box, 0, 0.62, 1, 0.24), colour);
        return;
    }
    const bool win = value == NoteValue::Win;
    const double base = win ? box.bottom() : box.top();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{box.left(), base},
                                  {box.right(), base},
                                  {box.center().x(), win ? box.top() : box.bottom()}});
}

void paintProof(QPainter& painter, const QRectF& cell, const CellNote& note,
                const BoardColours& colours) {
    const QColor colour = note.value == NoteValue::Win    ? colours.good
                          : note.value == NoteValue::Loss ? colours.bad
                                                          : colours.quiet;
    const bool worded = cell.width() >= cellWithRoomForWords && !note.label.isEmpty();
    const QRectF pill = pillOfCell(cell).translated(0, worded ? -cell.width() * 0.08 : 0);
    paintPill(painter, pill, colour, colour);

    const QString number = note.number > 0 ? QString::number(note.number) : QString();
    const double sign = pill.height() * 0.42;
    const double gap = sign / 5;
    QFont font = painter.font();
    const int size =
        shapes::fittingSize(font, number, pill.height() * 0.66, pill.width() - sign - 2 * gap - 1);
    if (size == 0 || number.isEmpty()) {
        paintResultSign(painter, shapes::centred(pill.center(), sign * 1.3, sign * 1.3), note.value,
                        colours.plate);
    } else {
        font.setPixelSize(size);
        const double width = QFontMetricsF(font).horizontalAdvance(number);
        paintResultSign(painter,
                        shapes::centred(pill.center() - QPointF((width + gap) / 2, 0), sign, sign),
                        note.value, colours.plate);
        shapes::text(painter, pill.center() + QPointF((sign + gap) / 2, 0), number, size,
                     colours.plate);
    }
    const double side = cell.width();
    if (const int words =
            worded ? shapes::fittingSize(font, note.label, side * 0.11, side * 0.7) : 0) {
        shapes::text(painter, {pill.center().x(), pill.bottom() + side * 0.11}, note.label, words,
                     colour);
    }
}

void paintMoveBadge(QPainter& painter, const QRectF& cell, const QString& badge,
                    const BoardColours& colours) {
    const double side = cell.width();
    const bool grave = badge.size() > 1;
    const double height = std::min(side * 0.52, std::max(13.0, 8 + side * 0.17));
    const double width = std::min(side - 1, height * (grave ? 1.3 : 0.95));
    const double margin = std::max(0.5, side * 0.08 - 3);
    const QRectF pill(cell.right() - margin - width, cell.top() + margin, width, height);
    paintPill(painter, pill, grave ? colours.bad : colours.caution, colours.plate);
    if (const int size = shapes::fittingSize(painter.font(), badge, height * 0.85, width - 1)) {
        shapes::text(painter, pill.center(), badge, size, colours.plate);
    }
}

} // namespace

void paintNote(QPainter& painter, const QRectF& cell, const CellNote& note,
               const NoteGround& ground, const BoardColours& colours) {
    painter.save();
    QFont font = painter.font();
    font.setBold(cell.width() >= 26);
    painter.setFont(font);
    if (note.isHint) {
        paintHintFrame(painter, cell, colours.ink);
    }
    if (note.isForbidden) {
        if (ground.hasStones) {
            // The lines would run through it.
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.cell);
            painter.drawEllipse(shapes::part(cell, 0.12, 0.14, 0.76, 0.76));
        }
        paintPadlock(painter, cell, colours);
    } else if (note.value == NoteValue::Estimate) {
        paintEstimate(painter, belowCorners(cell, note), note.percent, colours);
    } else if (note.value != NoteValue::None) {
        paintProof(painter, belowCorners(cell, note), note, colours);
    }
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (note.threatOf.at(static_cast<std::size_t>(mark))) {
            paintThreatSign(painter, cell, mark, ground.hasStones, colours);
        }
    }
    if (!note.badge.isEmpty()) {
        paintMoveBadge(painter, cell, note.badge, colours);
    }
    painter.restore();
}

} // namespace tictactoe
