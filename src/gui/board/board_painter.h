#pragma once

#include "gui/board/board_scene.h"
#include "gui/board/grid.h"
#include "gui/look/colours.h"

#include <QImage>
#include <QPainter>

#include <map>
#include <string>

namespace tictactoe {

// Draws what is on the cells, for both board widgets. Everything is a vector shape. What only
// stones need is in board_painter_stones.cpp.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardScene& scene, const QPalette& palette, Grid grid);

    [[nodiscard]] const BoardColours& colours() const { return colours_; }
    [[nodiscard]] QColor background(Cell cell, bool hovered) const;
    // The stripes that lie under a drawn game.
    [[nodiscard]] QBrush drawnPattern() const;
    // Solid for a win, dashed for a loss, and no pen otherwise.
    [[nodiscard]] QPen resultPen(double width) const;

    // The marks, notes and winning lines in a block of cells, corners included.
    void paintContents(Cell topLeft, Cell bottomRight);
    // The faint mark under the mouse.
    void paintInvitation(Cell cell);

private:
    // Above this many pixels a cell, few enough marks are in view to stroke each one.
    static constexpr int largestStamp = 64;
    static constexpr int smallestNumbered = 20;

    // Where a numbered mark and its number lie, from the top left of their cell.
    struct Numbering {
        QRectF mark;
        QPointF lineEnd;
        // By the count of digits. 0 where they would not be legible.
        std::array<int, 6> textSizes = {};
    };

    [[nodiscard]] static QRectF squareOfMark(const QRectF& cell);
    [[nodiscard]] Numbering numbering() const;
    // 0 for a mark that shows none.
    [[nodiscard]] int numberOf(Cell cell) const;
    [[nodiscard]] QRectF insideOf(Cell cell) const;
    void paintMark(Cell cell, int number, const Numbering& numbering);
    void paintGhost(Cell cell, int number);
    void paintStone(Cell cell, int number);
    void paintStoneNumber(Cell cell, int number);
    void paintGhostStone(Cell cell, int number);
    void paintFaintMark(const QRectF& square, Mark mark, const QColor& paper, double strength);
    void paintMarks(const QRect& view);
    void paintNotes(const QRect& view);
    void paintLinesOverStones();
    void uncoverStones(const Line& line);
    void paintNumber(Cell cell, QPointF lineEnd, const std::string& digits, int size);
    [[nodiscard]] double digitWidth(int size);
    void paintDigits(QPointF centre, const std::string& digits, int size, const QColor& colour);
    void paintWinningLines();
    void paintTraces();
    void paintStars();
    // Thousands of marks can be in view, and copying one drawing is far quicker than making each.
    template <typename Draw> void stamp(std::pair<char, int> name, const QRectF& rect, Draw draw) {
        QImage& image = stamps_[name];
        if (image.isNull()) {
            image =
                QImage((rect.size() * grid_.density).toSize(), QImage::Format_ARGB32_Premultiplied);
            image.setDevicePixelRatio(grid_.density);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            draw(painter);
        }
        painter_.drawImage(QPointF((rect.topLeft() * grid_.density).toPoint()) / grid_.density,
                           image);
    }

    QPainter& painter_;
    const BoardScene& scene_;
    BoardColours colours_;
    Grid grid_;
    std::map<std::pair<char, int>, QImage> stamps_;
    std::map<int, double> digitWidths_;
    // By the count of digits.
    std::map<std::size_t, int> stoneTextSizes_;
};

} // namespace tictactoe
