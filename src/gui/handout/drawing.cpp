#include "gui/handout/drawing.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace tictactoe {
namespace {

// All text is measured and drawn in one size and then scaled, so lines break alike everywhere.
constexpr int measuringSize = 100;

QFont measuringFont(bool isBold) {
    QFont font;
    font.setPixelSize(measuringSize);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

// A file's text may hold control characters, which XML forbids and no font shows.
QString printable(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control || letter.isNonCharacter()) {
            letter = ' ';
        }
    }
    return text;
}

struct ShapePainter {
    QPainter& painter;

    void use(const QColor& line, double width, const QColor& fill) const {
        painter.setPen(line.isValid()
                           ? QPen(line, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                           : QPen(Qt::NoPen));
        painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    }

    void operator()(const Drawing::Path& path) const {
        use(path.line, path.width, path.fill);
        path.fill.isValid() ? painter.drawPolygon(path.points) : painter.drawPolyline(path.points);
    }

    void operator()(const Drawing::Disc& disc) const {
        use(disc.line, disc.width, disc.fill);
        painter.drawEllipse(disc.centre, disc.radius, disc.radius);
    }

    void operator()(const Drawing::Text& text) const {
        const double shift = text.isCentred ? widthOf(text.words, text.type) / 2 : 0;
        painter.save();
        painter.translate(text.anchor - QPointF(shift, 0));
        painter.scale(text.type.size / measuringSize, text.type.size / measuringSize);
        painter.setFont(measuringFont(text.type.isBold));
        painter.setPen(text.type.colour);
        painter.drawText(QPointF(), text.words);
        painter.restore();
    }
};

struct ShapeMover {
    QTransform move;

    Drawing::Shape operator()(Drawing::Path path) const {
        path.points = move.map(path.points);
        path.width *= move.m11();
        return path;
    }

    Drawing::Shape operator()(Drawing::Disc disc) const {
        disc.centre = move.map(disc.centre);
        disc.radius *= move.m11();
        disc.width *= move.m11();
        return disc;
    }

    Drawing::Shape operator()(Drawing::Text text) const {
        text.anchor = move.map(text.anchor);
        text.type.size *= move.m11();
        return text;
    }
};

} // namespace

void Drawing::place(const Drawing& part, QPointF corner, double scale) {
    const ShapeMover mover{QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale)};
    for (const Shape& shape : part.shapes) {
        add(std::visit(mover, shape));
    }
}

void Drawing::letter(QPointF centre, const QString& words, const Type& type) {
    add(Text{centre + QPointF(0, type.size * 0.36), printable(words), type, true});
}

void Drawing::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, size), Qt::white);
    for (const Shape& shape : shapes) {
        std::visit(ShapePainter{painter}, shape);
    }
    painter.restore();
}

double widthOf(const QString& words, const Drawing::Type& type) {
    return QFontMetricsF(measuringFont(type.isBold)).horizontalAdvance(words) * type.size /
           measuringSize;
}

QStringList wrapped(const QString& text, const Drawing::Type& type, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& given : text.split('\n')) {
        QTextLayout layout(printable(given), measuringFont(type.isBold));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width * measuringSize / type.size);
            lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

} // namespace tictactoe
