#include "gui/board/markup_painting.h"

#include "gui/board/markup_shapes.h"
#include "gui/board/shapes.h"
#include "gui/look/stone_shapes.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tictactoe {
namespace {

// One cell's markup.
class MarkupPainter {
public:
    MarkupPainter(QPainter& painter, const QRectF& cell, const CellNote& note,
                  const NoteGround& ground, const BoardColours& colours)
        : painter_(painter), cell_(cell), side_(cell.width()), note_(note), ground_(ground),
          colours_(colours) {}

    void paint() {
        bool isMiddleFree = ground_.held
                                ? ground_.hasStones && !ground_.isNumbered
                                : note_.value == CellNote::Value::None && !note_.isForbidden;
        const bool hasLetters = !note_.letters.isEmpty();
        if (hasLetters) {
            paintLetters(std::exchange(isMiddleFree, false));
        }
        if (note_.sign) {
            paintSign(*note_.sign, std::exchange(isMiddleFree, false));
        }
        if (leadsOn() && !hasLetters) {
            paintDot(isMiddleFree);
        }
    }

private:
    [[nodiscard]] bool leadsOn() const { return note_.isContinuation || note_.isHighlighted; }

    // On wood, a pale disc in the middle of a cell would pass for a white stone.
    [[nodiscard]] QColor paper(bool inMiddle) const {
        return ground_.hasStones && inMiddle ? colours_.cell : colours_.plate;
    }

    // 3×3's tiles have a gap around them, and round corners.
    [[nodiscard]] double margin() const { return std::max(side_ * 0.09 - 4, 0.5); }

    [[nodiscard]] QPointF lowCorner(bool isLeft, double radius) const {
        const double inset = margin() + radius;
        return {isLeft ? cell_.left() + inset : cell_.right() - inset, cell_.bottom() - inset};
    }

    // Letters that lead on have a rim in the colour of the side to move.
    void paintPlate(const QRectF& plate, bool inMiddle) {
        const double width = note_.isHighlighted ? std::max(plate.height() * 0.12, 1.8)
                                                 : std::max(plate.height() * 0.045, 0.9);
        const auto fill = [&](double inset, const QColor& colour) {
            const QRectF inside = plate.adjusted(inset, inset, -inset, -inset);
            painter_.setBrush(colour);
            painter_.drawRoundedRect(inside, inside.height() / 2, inside.height() / 2);
        };
        painter_.setPen(Qt::NoPen);
        if (leadsOn() && ground_.hasStones) {
            fill(-0.6, colours_.ink);
            fill(0.2, stoneColour(ground_.toMove));
        } else if (leadsOn()) {
            fill(0, colours_.of(ground_.toMove));
        } else if (ground_.held) {
            fill(-0.6, colours_.quiet);
        }
        fill(leadsOn() ? width : 0.2, paper(inMiddle));
    }

    void paintLetters(bool inMiddle) {
        const double height = inMiddle ? std::min(side_ * 0.74, 20 + side_ * 0.25)
                                       : std::min(side_ * 0.5, std::max(12.0, 6 + side_ * 0.17));
        const double widest =
            side_ - 2 * margin() - (note_.badge.isEmpty() || inMiddle ? 0 : height);
        const double room = widest - std::max(side_ * 0.1, 2.0);
        const double wanted =
            std::max<double>(height * (inMiddle ? 0.6 : 0.76), shapes::smallestText);

        QFont font = painter_.font();
        QString text = note_.letters.left(40).simplified();
        font.setBold(text.size() <= 3 && side_ >= 20);
        // Beyond five letters it would shrink for the sake of text that is cut off anyway.
        const int size = std::max(
            shapes::fittingSize(font, text.left(5) + (text.size() > 5 ? "…" : ""), wanted, room),
            shapes::smallestText);
        font.setPixelSize(size);
        const QFontMetricsF metrics(font);
        if (metrics.horizontalAdvance(text) > room) {
            const QString elided = metrics.elidedText(text, Qt::ElideRight, room);
            text = elided.size() > 1 ? elided : text.left(text.front().isSurrogate() ? 2 : 1);
        }

        const double width =
            std::min(std::max(metrics.horizontalAdvance(text) + height * 0.4, height),
                     std::max(widest, height));
        QRectF plate = shapes::centred(cell_.center(), width, height);
        if (!inMiddle) {
            plate.moveTopLeft(cell_.topLeft() + QPointF(margin(), margin()));
        }
        const bool isOnStone = inMiddle && ground_.held;
        if (!isOnStone) {
            paintPlate(plate, inMiddle);
        }
        if (side_ >= shapes::smallestText + 3) {
            const QColor ink = ground_.hasStones ? colours_.x : colours_.ink;
            painter_.setFont(font);
            shapes::text(painter_, plate.center(), text, size,
                         isOnStone ? stoneColour(other(*ground_.held)) : ink);
        }
    }

    // Beside X and O it is light on dark, or a cross and a circle would pass for marks.
    void paintSign(Sign sign, bool inMiddle) {
        const double radius = inMiddle ? std::min(side_ * 0.36, 10 + side_ * 0.12)
                                       : std::min(side_ * 0.22, 5 + side_ * 0.07);
        const QPointF centre = inMiddle ? cell_.center() : lowCorner(true, radius);
        QColor ink = ground_.hasStones ? colours_.ink : colours_.plate;
        if (inMiddle && ground_.held) {
            ink = stoneColour(other(*ground_.held));
        } else {
            painter_.setPen(inMiddle ? QPen(Qt::NoPen) : QPen(ink, 0.8));
            painter_.setBrush(ground_.hasStones ? paper(inMiddle) : colours_.quiet);
            painter_.drawEllipse(centre, radius, radius);
        }
        painter_.setPen(shapes::roundPen(ink, radius * 0.16));
        for (const QPolygonF& stroke : strokesOfSign(sign, centre, radius * 0.7)) {
            painter_.drawPolyline(stroke);
        }
    }

    // An important move has a ring around its dot.
    void paintDot(bool inMiddle) {
        const double radius =
            std::max(std::min(side_ * (inMiddle ? 0.16 : 0.11), 4 + side_ * 0.05), 1.5);
        const double outer = note_.isHighlighted ? radius * 1.75 : radius;
        const QPointF centre = inMiddle ? cell_.center() : lowCorner(false, outer + 1);
        const QColor colour = ground_.hasStones ? colours_.ink : colours_.of(ground_.toMove);
        // The halo tells a black dot from a star point.
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colours_.plate);
        painter_.drawEllipse(centre, outer + radius * 0.3, outer + radius * 0.3);
        if (note_.isHighlighted) {
            painter_.setPen(QPen(colour, radius * 0.36));
            painter_.drawEllipse(centre, outer - radius * 0.18, outer - radius * 0.18);
        }
        if (ground_.hasStones) {
            drawStone(painter_, centre, radius, ground_.toMove, colours_.ink);
        } else {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colour);
            painter_.drawEllipse(centre, radius, radius);
        }
    }

    QPainter& painter_;
    QRectF cell_;
    double side_;
    const CellNote& note_;
    const NoteGround& ground_;
    const BoardColours& colours_;
};

} // namespace

void paintMarkup(QPainter& painter, const QRectF& cell, const CellNote& note,
                 const NoteGround& ground, const BoardColours& colours) {
    painter.save();
    MarkupPainter(painter, cell, note, ground, colours).paint();
    painter.restore();
}

QRectF belowCorners(const QRectF& cell, const CellNote& note) {
    const bool areInUse =
        !note.letters.isEmpty() || !note.badge.isEmpty() || note.threatOf[0] || note.threatOf[1];
    const double drop = std::clamp(9.5 - cell.width() * 0.14, 0.0, cell.width() * 0.18);
    return cell.translated(0, areInUse ? std::round(drop) : 0);
}

// A pale casing keeps it in sight over marks and stones.
void paintArrow(QPainter& painter, const QLineF& centres, bool hasHead, double cellSide,
                const BoardColours& colours) {
    const ArrowShape arrow = shapeOfArrow(centres, hasHead, cellSide);
    const double width = std::clamp(cellSide * 0.09, 1.5, 8.0);
    for (const auto& [colour, casing] :
         {std::pair(colours.plate, std::max(width * 0.7, 2.0)), {colours.good, 0.0}}) {
        painter.setPen(shapes::roundPen(colour, width + casing));
        painter.drawLine(arrow.shaft);
        painter.setPen(shapes::roundPen(colour, 1 + casing));
        painter.setBrush(colour);
        painter.drawPolygon(arrow.head);
    }
}

} // namespace tictactoe
