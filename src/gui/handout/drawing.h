#pragma once

#include <QColor>
#include <QPolygonF>
#include <QSizeF>
#include <QString>
#include <QStringList>

#include <utility>
#include <variant>
#include <vector>

class QPainter;

namespace tictactoe {

// A diagram or a page as plain shapes, so that the preview, PNG, SVG and PDF all show the same.
// Its lettering needs a QGuiApplication, but no display.
struct Drawing {
    // A colour that is not valid is not drawn.
    struct Path {
        QPolygonF points;
        QColor line = {};
        double width = 1;
        QColor fill = {};
    };

    struct Disc {
        QPointF centre;
        double radius = 1;
        QColor fill = {};
        QColor line = {};
        double width = 1;
    };

    struct Type {
        double size = 16;
        bool isBold = false;
        QColor colour = Qt::black;
    };

    // One line of plain text.
    struct Text {
        // On the baseline, at the start of the text or in its middle.
        QPointF anchor;
        QString words;
        Type type = {};
        bool isCentred = false;
    };

    using Shape = std::variant<Path, Disc, Text>;

    QSizeF size;
    // From the bottom up, on white.
    std::vector<Shape> shapes = {};

    void add(Shape shape) { shapes.push_back(std::move(shape)); }
    void place(const Drawing& part, QPointF corner, double scale);
    // With the middle of its digits and capitals at that point.
    void letter(QPointF centre, const QString& words, const Type& type);
    void paint(QPainter& painter) const;
};

[[nodiscard]] double widthOf(const QString& words, const Drawing::Type& type);
// Breaks plain text at its line ends, and wherever the width asks for it.
[[nodiscard]] QStringList wrapped(const QString& text, const Drawing::Type& type, double width);

} // namespace tictactoe
