#include "gui/board/mini_board.h"

#include "core/rules/variant.h"
#include "gui/board/note_painting.h"
#include "gui/board/shapes.h"
#include "gui/look/signs.h"
#include "gui/look/stone_shapes.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

void paintMiniCell(QPainter& painter, const QRectF& cell, QChar content, bool hasStones,
                   const BoardColours& colours) {
    const double side = cell.width();
    const Mark mark = content.toUpper() == 'X' ? Mark::X : Mark::O;
    if (content.isLetter() && hasStones) {
        drawStone(painter, cell.center(), side * stoneRadius, mark, colours.ink);
    } else if (content.isLetter()) {
        shapes::mark(painter, shapes::centred(cell.center(), side * 1.14, side * 1.14), mark,
                     content.isUpper() ? colours.of(mark) : colours.faded(mark),
                     content.isUpper() ? 1 : 0.5);
    } else if (content == '*') {
        drawStar(painter, cell.center(), 0.4 * side, colours.ink);
    } else if (content == '#') {
        paintNote(painter, cell, {.isForbidden = true}, {.hasStones = hasStones}, colours);
    }
}

// Its lines run out to the edge, as it is a piece of a larger board.
void paintMiniWood(QPainter& painter, const QRectF& board, double side,
                   const BoardColours& colours) {
    painter.setPen(colours.grid);
    painter.setBrush(colours.cell);
    painter.drawRoundedRect(board, 3, 3);
    const QPointF first = board.topLeft() + QPointF(1, 1) * std::floor(side / 2);
    for (int row = 0; row < qRound(board.height() / side); ++row) {
        painter.drawLine(
            QLineF(board.left(), first.y(), board.right(), first.y()).translated(0, row * side));
    }
    for (int column = 0; column < qRound(board.width() / side); ++column) {
        painter.drawLine(
            QLineF(first.x(), board.top(), first.x(), board.bottom()).translated(column * side, 0));
    }
}

} // namespace

void paintMiniBoard(QPainter& painter, const QRectF& area, const QStringList& rows,
                    const QPalette& palette, Rules rules, bool hasStones) {
    const BoardColours colours(palette, hasStones);
    const auto columns = static_cast<double>(rows.front().size());
    const auto count = static_cast<double>(rows.size());
    const double side =
        std::max(std::floor(std::min(area.width() / columns, area.height() / count)), 1.0);
    const QPointF origin =
        shapes::centred(area.center(), columns * side, count * side).topLeft().toPoint() +
        QPointF(0.5, 0.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasStones) {
        paintMiniWood(painter, {origin, QSizeF(columns, count) * side}, side, colours);
    }
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const QChar content = rows[row][column];
            const QRectF cell(origin + QPointF(column, row) * side, QSizeF(side, side));
            if (!hasStones || content == '*') {
                painter.setPen(colours.grid);
                painter.setBrush(content == '*' ? colours.lit : colours.cell);
                painter.drawRect(cell);
            }
            paintMiniCell(painter, cell, content, hasStones, colours);
        }
    }
    painter.setPen(QPen(colours.quiet, 2));
    painter.setBrush(Qt::NoBrush);
    for (const Region& region : regionsOf(Board(rules))) {
        painter.drawRect(QRectF(origin + QPointF(region.corner.column, region.corner.row) * side,
                                QSizeF(side, side) * Region::side));
    }
    painter.restore();
}

QStringList rowsOf(const ShapePicture& picture, Mark own, Rules rules) {
    QStringList rows(picture.rows, QString(picture.columns, '.'));
    rows[picture.play.row][picture.play.column] = '*';
    for (const Mark mark : {own, other(own)}) {
        for (const Cell cell : mark == own ? picture.own : picture.others) {
            rows[cell.row][cell.column] = mark == Mark::X ? 'X' : 'O';
        }
    }
    // Where a line fills the board, the picture is cut down to that board. Only a whole line starts
    // at the move; any other needs the free cell before it.
    if (const int size = rules.size(); size == rules.lineLength()) {
        const QString line = rows[picture.play.row].mid(picture.play.column + 1, size - 1);
        const bool isWhole = line == QString(size - 1, 'X') || line == QString(size - 1, 'O');
        rows = rows.mid(0, size);
        for (QString& row : rows) {
            row = row.mid(isWhole ? 1 : 0, size);
        }
    }
    return rows;
}

} // namespace tictactoe
