#include "gui/handout/diagram_drawing.h"

#include "app/speech/names.h"
#include "app/speech/stones.h"
#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "gui/board/markup_shapes.h"
#include "gui/look/colours.h"
#include "gui/look/stone_shapes.h"
#include "gui/look/theme.h"

#include <QRectF>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace tictactoe {
namespace {

class DiagramArtist {
public:
    DiagramArtist(const Diagram& diagram, DiagramMedium medium)
        : diagram_(diagram), crop_(diagram.crop), rules_(diagram.board.rules()),
          hasStones_(showsStones() && canHaveStones(rules_)),
          colours_(paletteFor(Theme::Light, {}), hasStones_ && medium == DiagramMedium::Screen),
          area_(squareOf(crop_.topLeft) | squareOf(crop_.bottomRight)) {}

    // The top left cell of the whole board begins at the origin.
    [[nodiscard]] Drawing board() {
        drawing_.add(Drawing::Path{.points = area_, .fill = colours_.cell});
        hasStones_ ? addCrossings() : addSquares();
        addWinningLines();
        for (const Cell cell : diagram_.board.marks()) {
            if (crop_.contains(cell)) {
                addMark(cell);
            }
        }
        addRegions();
        addMarkup();
        addRulers();
        return drawing_;
    }

    // With the rulers.
    [[nodiscard]] QRectF extent() const {
        const bool isBook = Names::hasBookNames(rules_);
        return area_.adjusted(rules_.size() < 100 ? -36 : -44, isBook ? -8 : -32, 8,
                              isBook ? 32 : 8);
    }

private:
    static constexpr double side = 40;

    static QRectF squareOf(Cell cell) { return {cell.column * side, cell.row * side, side, side}; }
    static QPointF centreOf(Cell cell) { return squareOf(cell).center(); }

    void addLine(const QLineF& line, const QColor& colour, double width) {
        drawing_.add(Drawing::Path{QPolygonF{line.p1(), line.p2()}, colour, width});
    }

    void addClippedLine(const QLineF& line, const QColor& colour, double width) {
        double first = 0;
        double last = 1;
        for (const auto& [start, way, low, high] :
             {std::array{line.x1(), line.dx(), area_.left(), area_.right()},
              std::array{line.y1(), line.dy(), area_.top(), area_.bottom()}}) {
            if (way != 0) {
                first = std::max(first, std::min((low - start) / way, (high - start) / way));
                last = std::min(last, std::max((low - start) / way, (high - start) / way));
            } else if (start < low || start > high) {
                return;
            }
        }
        if (first < last) {
            addLine({line.pointAt(first), line.pointAt(last)}, colour, width);
        }
    }

    // The board's own edge is heavier, so that a cut does not pass for one.
    void addLines(int count, double first) {
        const double last = first + (count - 1) * side;
        const QColor colour = hasStones_ ? mix(colours_.grid, colours_.ink, 0.5)
                                         : mix(colours_.quiet, colours_.cell, 0.25);
        for (int index = 0; index < count; ++index) {
            const double at = first + index * side;
            const double width = index == 0 || index == count - 1 ? 2 : 0.8;
            addClippedLine({first, at, last, at}, colour, width);
            addClippedLine({at, first, at, last}, colour, width);
        }
    }

    void addSquares() { addLines(rules_.size() + 1, 0); }

    void addCrossings() {
        addLines(rules_.size(), side / 2);
        for (const Cell star : starPoints(rules_.size())) {
            if (crop_.contains(star)) {
                drawing_.add(Drawing::Disc{centreOf(star), 3.5, colours_.ink});
            }
        }
    }

    // A band under the marks, or a rim around the stones.
    void addWinningLines() {
        for (const Line& line : diagram_.winningLines) {
            const QLineF centres(centreOf(line.first), centreOf(line.last()));
            if (!hasStones_) {
                addClippedLine(centres, colours_.lit, side * 0.3);
                continue;
            }
            addClippedLine(centres, lastStoneRing, 5);
            for (int offset = 0; offset < line.length; ++offset) {
                if (crop_.contains(line.at(offset))) {
                    drawing_.add(
                        Drawing::Disc{centreOf(line.at(offset)), side * 0.53, lastStoneRing});
                }
            }
        }
    }

    void addCrossOrRing(QPointF centre, double reach, Mark mark) {
        if (mark == Mark::O) {
            drawing_.add(Drawing::Disc{centre, reach * 1.1, {}, colours_.o, reach * 0.36});
            return;
        }
        for (const QPointF way : {QPointF(reach, reach), QPointF(reach, -reach)}) {
            addLine({centre - way, centre + way}, colours_.x, reach * 0.36);
        }
    }

    // As large as asked, or smaller to fit.
    static Drawing::Type typeToFit(const QString& words, Drawing::Type type, double width) {
        type.size *= std::min(width / std::max(widthOf(words, type), 1.0), 1.0);
        return type;
    }

    void addMark(Cell cell) {
        const Mark mark = ownerOf(diagram_.board, cell);
        const auto found = diagram_.numbers.find(cell);
        const QString number =
            found == diagram_.numbers.end() ? "" : QString::number(found->second);
        const QPointF centre = centreOf(cell);
        if (hasStones_) {
            drawing_.add(Drawing::Disc{centre, side * stoneRadius - 0.6, stoneColour(mark),
                                       stoneColour(Mark::X), 1.2});
        } else {
            addCrossOrRing(centre - (number.isEmpty() ? QPointF() : QPointF(5, 6)),
                           number.isEmpty() ? 11 : 8, mark);
        }
        if (!number.isEmpty() && hasStones_) {
            drawing_.letter(centre, number,
                            typeToFit(number, {19, true, stoneColour(other(mark))}, 30));
        } else if (!number.isEmpty()) {
            const Drawing::Type type = typeToFit(number, {14, true, colours_.ink}, 35);
            drawing_.letter(centre + QPointF(17.5 - widthOf(number, type) / 2, 12), number, type);
        }
    }

    // Ultimate's small boards, and who holds them. The frame leaves the numbers in sight.
    void addRegions() {
        for (const Region& region : regionsOf(diagram_.board)) {
            const std::optional<Mark> holder = winnerOf(region.outcome.value_or(Outcome::Draw));
            const double inset = holder ? 2.5 : 0;
            const QPolygonF frame =
                QRectF(squareOf(region.corner).topLeft(), QSizeF(side, side) * Region::side)
                    .adjusted(inset, inset, -inset, -inset);
            for (qsizetype corner = 1; corner < frame.size(); ++corner) {
                addClippedLine({frame[corner - 1], frame[corner]},
                               holder ? colours_.of(*holder) : colours_.ink, holder ? 3.5 : 2);
            }
        }
    }

    [[nodiscard]] bool isMiddleFree(Cell cell) const {
        return diagram_.board.isFree(cell) || (hasStones_ && !diagram_.numbers.contains(cell));
    }

    // Makes room for a label or a sign, in the middle of its cell or else in a corner, and gives
    // that place with the ink for it.
    std::pair<QPointF, QColor> addPlate(Cell cell, bool inMiddle, QPointF corner, double width) {
        if (inMiddle && !diagram_.board.isFree(cell)) {
            return {centreOf(cell), stoneColour(other(ownerOf(diagram_.board, cell)))};
        }
        const double height = inMiddle ? 29 : 16;
        const QPointF reach(std::max(width - height, 0.0) / 2, 0);
        const QPointF centre = inMiddle ? centreOf(cell) : centreOf(cell) + corner + reach;
        const auto addLayer = [&](const QColor& colour, double thickness) {
            reach.isNull() ? drawing_.add(Drawing::Disc{centre, thickness / 2, colour})
                           : addLine({centre - reach, centre + reach}, colour, thickness);
        };
        if (!inMiddle) {
            addLayer(colours_.ink, height + 1.5);
        }
        addLayer(colours_.plate, height);
        return {centre, colours_.ink};
    }

    void addLabel(Cell cell, const QString& label) {
        const bool inMiddle = isMiddleFree(cell);
        Drawing::Type type = typeToFit(label, {inMiddle ? 21.0 : 12.0, true}, inMiddle ? 33 : 32);
        const auto [centre, ink] = addPlate(cell, inMiddle, {-13, -14}, widthOf(label, type) + 4);
        type.colour = ink;
        drawing_.letter(centre, label, type);
    }

    void addSign(Cell cell, Sign sign) {
        const bool inMiddle = isMiddleFree(cell) && !diagram_.markup.labels.contains(cell);
        auto [centre, ink] = addPlate(cell, inMiddle, {-13, 13}, 0);
        if (!hasStones_) {
            // Light on dark, or a cross and a circle would pass for marks.
            drawing_.add(Drawing::Disc{centre, inMiddle ? 13.0 : 8.0, colours_.quiet});
            ink = colours_.plate;
        }
        for (const QPolygonF& stroke : strokesOfSign(sign, centre, inMiddle ? 10 : 5.8)) {
            drawing_.add(Drawing::Path{stroke, ink, inMiddle ? 2 : 1.4});
        }
    }

    void addArrow(const Arrow& arrow) {
        const ArrowShape shape =
            shapeOfArrow({centreOf(arrow.from), centreOf(arrow.to)}, arrow.hasHead, side);
        for (const auto& [colour, casing] :
             {std::pair(colours_.plate, 2.5), {colours_.good, 0.0}}) {
            addClippedLine(shape.shaft, colour, 3.5 + casing);
            if (arrow.hasHead && crop_.contains(arrow.to)) {
                drawing_.add(Drawing::Path{shape.head, colour, 1 + casing, colour});
            }
        }
    }

    void addMarkup() {
        for (const Arrow& arrow : diagram_.markup.arrows) {
            addArrow(arrow);
        }
        for (const auto& [cell, label] : diagram_.markup.labels) {
            if (crop_.contains(cell)) {
                addLabel(cell, oneLine(label, 5));
            }
        }
        for (const auto& [cell, sign] : diagram_.markup.signs) {
            if (crop_.contains(cell)) {
                addSign(cell, sign);
            }
        }
    }

    // Letters stand below, as in books.
    void addRulers() {
        const Drawing::Type type{17, false, colours_.ink};
        const double height = Names::hasBookNames(rules_) ? area_.bottom() + 14 : area_.top() - 15;
        for (int column = crop_.topLeft.column; column <= crop_.bottomRight.column; ++column) {
            drawing_.letter({centreOf({0, column}).x(), height}, Names::column(rules_, column),
                            type);
        }
        for (int row = crop_.topLeft.row; row <= crop_.bottomRight.row; ++row) {
            drawing_.letter({(extent().left() + area_.left()) / 2, centreOf({row, 0}).y()},
                            Names::row(rules_, row), type);
        }
    }

    const Diagram& diagram_;
    Crop crop_;
    Rules rules_;
    bool hasStones_;
    BoardColours colours_;
    QRectF area_;
    Drawing drawing_;
};

} // namespace

Drawing drawingOf(const Diagram& diagram, DiagramMedium medium) {
    DiagramArtist artist(diagram, medium);
    const QRectF extent = artist.extent();
    const QString caption = diagram.caption.simplified();
    // A narrow crop must not break its caption into single words.
    Drawing drawing{{std::max(extent.width(), caption.isEmpty() ? 0.0 : 280.0), extent.height()}};
    drawing.place(artist.board(),
                  QPointF((drawing.size.width() - extent.width()) / 2, 0) - extent.topLeft(), 1);
    if (!caption.isEmpty()) {
        const Drawing::Type type{std::max(18.0, extent.width() / 36)};
        for (const QString& line : wrapped(caption, type, drawing.size.width() - 24)) {
            drawing.letter({drawing.size.width() / 2, drawing.size.height() + type.size * 0.7},
                           line, type);
            drawing.size.rheight() += std::ceil(type.size * 1.35);
        }
        drawing.size.rheight() += 10;
    }
    return drawing;
}

} // namespace tictactoe
