#include "gui/board/board_painter.h"

#include "core/rules/positions.h"
#include "core/rules/variant.h"
#include "gui/board/markup_painting.h"
#include "gui/board/note_painting.h"
#include "gui/board/region_painting.h"
#include "gui/board/shapes.h"
#include "gui/look/signs.h"
#include "gui/look/stone_shapes.h"

#include <algorithm>
#include <span>

namespace tictactoe {
namespace {

// In a smaller cell a mark is a dot of its colour.
constexpr int smallestStroked = 7;

void paintMarkAsDot(QPainter& painter, const QRectF& square, Mark mark, const QColor& colour) {
    const double radius = mark == Mark::O ? square.width() / 2 : 0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(square, radius, radius);
}

void paintHourglass(QPainter& painter, const QRectF& box, const QColor& colour) {
    const QPolygonF top = {box.topLeft(), box.topRight(), box.center()};
    painter.setPen(shapes::roundPen(colour, std::max(box.width() * 0.12, 1.0)));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(top);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{box.bottomLeft(), box.bottomRight(), box.center()});
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const BoardScene& scene, const QPalette& palette,
                           Grid grid)
    : painter_(painter), scene_(scene), colours_(palette, scene.hasStones()), grid_(grid) {}

QColor BoardPainter::background(Cell cell, bool hovered) const {
    if (scene_.isWinning(cell) && scene_.linesLose()) {
        return colours_.lost;
    }
    if (scene_.isWinning(cell)) {
        return scene_.mood == Mood::Won    ? colours_.won
               : scene_.mood == Mood::Lost ? colours_.lost
                                           : colours_.lit;
    }
    if (scene_.isLastMove(cell) && scene_.winningLines.empty() && !scene_.hasStones()) {
        return colours_.behind(ownerOf(scene_.board, cell));
    }
    if (const auto found = scene_.notes.find(cell); found != scene_.notes.end()) {
        const CellNote& note = found->second;
        if (note.isHint || note.isLit) {
            return colours_.lit;
        }
        // Between the lines, a threat's small stone would belong to no crossing.
        if (scene_.hasStones() && (note.threatOf[0] || note.threatOf[1])) {
            return colours_.lost;
        }
    }
    return hovered && scene_.invites(cell) ? colours_.hovered : colours_.cell;
}

QBrush BoardPainter::drawnPattern() const {
    const int side = qRound(std::clamp(grid_.pitch / 7, 10, 24) * grid_.density);
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mix(colours_.cell, colours_.grid, 0.33), side / 5.0));
    for (const int shift : {-side, 0, side}) {
        painter.drawLine(shift - side, 2 * side, shift + 2 * side, -side);
    }
    painter.end();
    QBrush stripes(tile);
    stripes.setTransform(QTransform::fromTranslate(grid_.origin.x(), grid_.origin.y())
                             .scale(1 / grid_.density, 1 / grid_.density));
    return stripes;
}

QPen BoardPainter::resultPen(double width) const {
    if (scene_.mood == Mood::Won) {
        return shapes::roundPen(colours_.good, width);
    }
    if (scene_.mood != Mood::Lost) {
        return {Qt::NoPen};
    }
    QPen dashes = shapes::roundPen(colours_.bad, width);
    dashes.setDashPattern({2, 2.4});
    return dashes;
}

void BoardPainter::paintContents(Cell topLeft, Cell bottomRight) {
    const QRect view(QPoint(topLeft.column, topLeft.row),
                     QPoint(bottomRight.column, bottomRight.row));
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    if (scene_.hasStones()) {
        QFont font = painter_.font();
        font.setBold(true);
        painter_.setFont(font);
        paintMarks(view);
        paintLinesOverStones();
    } else if (regionsOf(scene_.board).empty()) {
        paintWinningLines();
        paintTraces();
        paintMarks(view);
        paintStars();
    } else {
        paintTraces();
        paintMarks(view);
        coverHeldRegions(painter_, scene_, colours_, grid_);
        paintWinningLines();
    }
    for (const Arrow& arrow : scene_.arrows) {
        const QRect span = QRect(arrow.from.column, arrow.from.row, 1, 1) |
                           QRect(arrow.to.column, arrow.to.row, 1, 1);
        if (span.intersects(view)) {
            paintArrow(painter_, {insideOf(arrow.from).center(), insideOf(arrow.to).center()},
                       arrow.hasHead, grid_.side(), colours_);
        }
    }
    paintNotes(view);
    painter_.restore();
}

void BoardPainter::paintMarks(const QRect& view) {
    const Numbering layout = numbering();
    const bool stones = scene_.hasStones();
    int count = scene_.board.moveCount() - static_cast<int>(scene_.board.marks().size());
    for (const Cell cell : scene_.board.marks()) {
        const int inLine = ++count - scene_.realCount();
        const int number = count - scene_.setUpCount;
        if (!view.contains(cell.column, cell.row)) {
            continue;
        }
        if (inLine > 0) {
            stones ? paintGhostStone(cell, inLine) : paintGhost(cell, inLine);
        } else {
            stones ? paintStone(cell, number) : paintMark(cell, number, layout);
        }
    }
}

void BoardPainter::paintNotes(const QRect& view) {
    for (const auto& [cell, note] : scene_.notes) {
        if (!view.contains(cell.column, cell.row)) {
            continue;
        }
        const QRectF rect = insideOf(cell);
        const NoteGround ground{.held = scene_.board.at(cell),
                                .toMove = scene_.board.toMove(),
                                .hasStones = scene_.hasStones(),
                                .isNumbered = numberOf(cell) > 0};
        if (note.isHint && note.value == CellNote::Value::None && !ground.held) {
            paintFaintMark(shapes::part(rect, 0.12, 0.12, 0.76, 0.76),
                           note.hintFor.value_or(ground.toMove), colours_.lit, 0.45);
        }
        paintNote(painter_, rect, note, ground, colours_);
        paintMarkup(painter_, rect, note, ground, colours_);
    }
}

int BoardPainter::numberOf(Cell cell) const {
    if (scene_.board.isFree(cell) || (!scene_.moveNumbers && scene_.previewCount == 0)) {
        return 0;
    }
    const std::span<const Cell> marks = scene_.board.marks();
    const int count = scene_.board.moveCount() -
                      static_cast<int>(marks.end() - std::ranges::find(marks, cell)) + 1;
    if (count > scene_.realCount()) {
        return count - scene_.realCount();
    }
    return scene_.moveNumbers ? std::max(count - scene_.setUpCount, 0) : 0;
}

void BoardPainter::paintFaintMark(const QRectF& square, Mark mark, const QColor& paper,
                                  double strength) {
    if (scene_.hasStones()) {
        painter_.setOpacity(0.35 + strength);
        drawStone(painter_, square.center(), square.width() * 0.3, mark, colours_.ink);
        painter_.setOpacity(1);
    } else {
        shapes::mark(painter_, square, mark, mix(paper, colours_.of(mark), strength));
    }
}

void BoardPainter::paintInvitation(Cell cell) {
    if (scene_.invites(cell) && !scene_.notes.contains(cell)) {
        const Mark mark = scene_.board.toMove();
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        paintFaintMark(squareOfMark(insideOf(cell)), mark, colours_.hovered, 0.2);
        painter_.restore();
    }
}

// A mark takes more of a small cell.
QRectF BoardPainter::squareOfMark(const QRectF& cell) {
    const bool stamped = cell.width() >= smallestStroked && cell.width() <= largestStamp;
    const double side = cell.width() * (stamped ? 1.14 : 1);
    return shapes::centred(cell.center(), side, side);
}

// The number takes the bottom right, and the mark gives way as far as it must.
BoardPainter::Numbering BoardPainter::numbering() const {
    const double side = grid_.side();
    Numbering layout;
    if (!scene_.moveNumbers || grid_.pitch < smallestNumbered) {
        return layout;
    }
    const double size = std::max(std::min(side * 0.43, 8 + side * 0.11), side * 0.13);
    const double margin = std::max(2.0, side * 0.1 - 2);
    const double markBottom = side - margin - size * 0.75 - 1;
    const double square = std::min(side, (markBottom - margin) / (2 * shapes::markReach));
    const double centre = std::min(side / 2, markBottom - square * shapes::markReach);
    layout.mark = shapes::centred({centre, centre}, square, square);
    layout.lineEnd = {side - margin, side - margin - size * 0.375};
    for (qsizetype digits = 1; digits <= QString::number(scene_.realCount()).size(); ++digits) {
        layout.textSizes.at(digits) =
            shapes::fittingSize(painter_.font(), QString(digits, '0'), size, side - margin - 1);
    }
    return layout;
}

// A large board's grid lines take each cell's first pixel.
QRectF BoardPainter::insideOf(Cell cell) const {
    return shapes::centred(grid_.areaOf(cell).center() + QPointF(0.5, 0.5), grid_.side(),
                           grid_.side());
}

void BoardPainter::paintMark(Cell cell, int number, const Numbering& numbering) {
    const QRectF rect = insideOf(cell);
    const Mark mark = ownerOf(scene_.board, cell);
    const bool goesNext = scene_.mood == Mood::Playing && cell == nextToGo(scene_.board, mark) &&
                          !Game::from(scene_.board).outcome();
    const bool faded = scene_.isFaded(cell) || goesNext;
    if (goesNext) {
        paintHourglass(painter_, shapes::part(rect, 0.1, 0.1, 0.1, 0.14), colours_.of(mark));
    }
    // On a draw's stripes only the stroke thins.
    const QColor colour =
        faded && scene_.mood != Mood::Drawn ? colours_.faded(mark) : colours_.of(mark);
    const std::string digits = std::to_string(number);
    const int textSize = number > 0 ? numbering.textSizes.at(digits.size()) : 0;
    const QRectF square = textSize > 0 ? numbering.mark : squareOfMark(QRectF({}, rect.size()));
    const double weight = faded ? 0.62 : 1;
    const bool last = scene_.isLastMove(cell);
    if (grid_.pitch > largestStamp || (last && grid_.pitch >= smallestStroked)) {
        shapes::mark(painter_, square.translated(rect.topLeft()), mark, colour, weight,
                     last ? scene_.markProgress : 1);
    } else {
        const int kind = (faded ? 1 : 0) + (textSize > 0 ? 2 : 0);
        stamp({mark == Mark::X ? 'X' : 'O', kind}, rect, [&](QPainter& painter) {
            if (grid_.pitch < smallestStroked) {
                paintMarkAsDot(painter, square, mark, colour);
            } else {
                shapes::mark(painter, square, mark, colour, weight);
            }
        });
    }
    if (textSize > 0) {
        paintNumber(cell, rect.topLeft() + numbering.lineEnd, digits, textSize);
    }
}

// A pale mark behind its place in the line.
void BoardPainter::paintGhost(Cell cell, int number) {
    const QRectF rect = insideOf(cell);
    const double side = rect.width();
    const Mark mark = ownerOf(scene_.board, cell);
    const QString text = QString::number(number);
    painter_.save();
    QFont font = painter_.font();
    font.setBold(grid_.pitch >= smallestNumbered);
    painter_.setFont(font);
    const int size =
        shapes::fittingSize(font, text, std::min(side * 0.7, 6 + side * 0.24), side * 0.9);
    shapes::mark(painter_, shapes::centred(rect.center(), side * 1.2, side * 1.2), mark,
                 mix(colours_.cell, colours_.of(mark), 0.5), 0.8);
    if (size > 0) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(background(cell, false));
        painter_.drawEllipse(rect.center(), size * 0.56, size * 0.56);
        shapes::text(painter_, rect.center(), text, size, colours_.of(mark));
    }
    painter_.restore();
}

// Against the right end.
void BoardPainter::paintNumber(Cell cell, QPointF lineEnd, const std::string& digits, int size) {
    const double length = digitWidth(size) * static_cast<double>(digits.size());
    const QPointF centre = lineEnd - QPointF(length / 2, 0);
    if (scene_.isWinning(cell)) {
        // The winning line gives way.
        painter_.fillRect(shapes::centred(centre, length, size * 0.95), background(cell, false));
    }
    paintDigits(centre, digits, size, colours_.ink);
}

double BoardPainter::digitWidth(int size) {
    double& width = digitWidths_[size];
    if (width == 0) {
        QFont font = painter_.font();
        font.setPixelSize(size);
        width = QFontMetricsF(font).horizontalAdvance('0');
    }
    return width;
}

// One by one, so that ten stamps serve all numbers. They come in a light and a dark colour.
void BoardPainter::paintDigits(QPointF centre, const std::string& digits, int size,
                               const QColor& colour) {
    const double width = digitWidth(size);
    const double reach = width * static_cast<double>(digits.size() - 1) / 2;
    QRectF slot = shapes::centred(centre - QPointF(reach, 0), width + 2, size + 2);
    for (const char digit : digits) {
        stamp({digit, colour.lightness() > 128 ? -size : size}, slot, [&](QPainter& painter) {
            painter.setFont(painter_.font());
            shapes::text(painter, QRectF({}, slot.size()).center(), QChar(digit), size, colour);
        });
        slot.translate(width, 0);
    }
}

void BoardPainter::paintWinningLines() {
    if (scene_.lineProgress <= 0) {
        return;
    }
    const int cellsAcross = regionsOf(scene_.board).empty() ? 1 : Region::side;
    const double width =
        std::max(grid_.side() * cellsAcross * (scene_.hasStones() ? 0.08 : 0.04), 2.0);
    const QPen result = resultPen(width);
    const QPen pen = result.style() == Qt::NoPen ? shapes::roundPen(colours_.ink, width) : result;
    for (const Line& line : scene_.winningLines) {
        const QLineF centres(insideOf(line.first).center(), insideOf(line.last()).center());
        const double overhang = 0.36 / (line.length - 1);
        const QLineF drawn(centres.pointAt(-overhang),
                           centres.pointAt(-overhang + (1 + 2 * overhang) * scene_.lineProgress));
        if (scene_.hasStones()) {
            painter_.setPen(shapes::roundPen(colours_.plate, width * 2));
            painter_.drawLine(drawn);
        }
        painter_.setPen(pen);
        painter_.drawLine(drawn);
    }
}

// Dotted, as nothing has happened there yet.
void BoardPainter::paintTraces() {
    for (const Trace& trace : scene_.traces) {
        QPen dots = shapes::roundPen(colours_.of(trace.mark), std::max(grid_.side() * 0.045, 3.0));
        dots.setDashPattern({0.1, 2});
        painter_.setPen(dots);
        const QLineF centres(insideOf(trace.line.first).center(),
                             insideOf(trace.line.last()).center());
        const double overhang = 0.36 / (trace.line.length - 1);
        painter_.drawLine(centres.pointAt(-overhang), centres.pointAt(1 + overhang));
    }
}

// One above each winning mark, where neither a line nor a number passes.
void BoardPainter::paintStars() {
    if (scene_.mood != Mood::Won || scene_.linesLose() || grid_.pitch < 2 * smallestNumbered) {
        return;
    }
    for (const Line& line : scene_.winningLines) {
        const bool upright = line.direction == Direction::Column;
        for (int offset = 0; offset < line.length * scene_.lineProgress; ++offset) {
            const QRectF place = shapes::part(insideOf(line.at(offset)), upright ? 0.08 : 0.43,
                                              upright ? 0.43 : 0.08, 0.14, 0.14);
            drawStar(painter_, place.center(), place.width() * 0.6, colours_.caution);
            drawStar(painter_, place.center(), place.width() * 0.6 - 2, QColor(0xffc21a));
        }
    }
}

} // namespace tictactoe
