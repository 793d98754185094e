#include "gui/handout/drawing_files.h"

#include "app/speech/names.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QXmlStreamWriter>

#include <algorithm>

namespace tictactoe {
namespace {

struct SvgShapes {
    QXmlStreamWriter& xml;

    static QString number(double value) { return QString::number(value, 'g', 6); }

    void set(const char* name, double value) const { xml.writeAttribute(name, number(value)); }

    void use(const QColor& line, double width, const QColor& fill) const {
        xml.writeAttribute("fill", fill.isValid() ? fill.name() : "none");
        if (line.isValid()) {
            xml.writeAttribute("stroke", line.name());
            set("stroke-width", width);
        }
    }

    void operator()(const Drawing::Path& path) const {
        QStringList points;
        for (const QPointF point : path.points) {
            points << number(point.x()) + ',' + number(point.y());
        }
        xml.writeEmptyElement(path.fill.isValid() ? "polygon" : "polyline");
        xml.writeAttribute("points", points.join(' '));
        use(path.line, path.width, path.fill);
    }

    void operator()(const Drawing::Disc& disc) const {
        xml.writeEmptyElement("circle");
        set("cx", disc.centre.x());
        set("cy", disc.centre.y());
        set("r", disc.radius);
        use(disc.line, disc.width, disc.fill);
    }

    void operator()(const Drawing::Text& text) const {
        xml.writeStartElement("text");
        set("x", text.anchor.x());
        set("y", text.anchor.y());
        set("font-size", text.type.size);
        xml.writeAttribute("font-weight", text.type.isBold ? "bold" : "normal");
        xml.writeAttribute("text-anchor", text.isCentred ? "middle" : "start");
        xml.writeAttribute("fill", text.type.colour.name());
        xml.writeCharacters(text.words);
        xml.writeEndElement();
    }
};

QString titleForFile(QString title) {
    return title.removeIf([](QChar letter) {
        return letter.category() == QChar::Other_Control || letter.isNonCharacter();
    });
}

} // namespace

// Sharp enough to print, and on the largest board still with five digits to a cell.
QImage imageOf(const Drawing& drawing) {
    const double longest = std::max(drawing.size.width(), drawing.size.height());
    const int scale = std::clamp(qRound(1300 / longest), 1, 3);
    QImage image(drawing.size.toSize() * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    drawing.paint(painter);
    painter.end();
    return image;
}

QByteArray pngOf(const Drawing& drawing) {
    QBuffer buffer;
    return imageOf(drawing).save(&buffer, "png") ? buffer.data() : QByteArray();
}

QByteArray svgOf(const Drawing& drawing, const QString& title) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const SvgShapes shapes{xml};
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    shapes.set("width", drawing.size.width());
    shapes.set("height", drawing.size.height());
    xml.writeAttribute("viewBox", "0 0 " + SvgShapes::number(drawing.size.width()) + ' ' +
                                      SvgShapes::number(drawing.size.height()));
    xml.writeAttribute("role", "img");
    xml.writeAttribute("font-family", '\'' + QFontInfo(QFont()).family() + "', sans-serif");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeTextElement("title", titleForFile(title));
    shapes(Drawing::Path{.points = QRectF({}, drawing.size), .fill = Qt::white});
    for (const Drawing::Shape& shape : drawing.shapes) {
        std::visit(shapes, shape);
    }
    xml.writeEndDocument();
    return xml.hasError() ? QByteArray() : bytes;
}

QByteArray pdfOf(const std::vector<Drawing>& pages, const QString& title) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, QMarginsF()});
    writer.setTitle(titleForFile(title));
    writer.setCreator(Names::game());
    QPainter painter;
    if (!painter.begin(&writer)) {
        return {};
    }
    for (const Drawing& page : pages) {
        if (&page != &pages.front() && !writer.newPage()) {
            return {};
        }
        const double scale = writer.width() / page.size.width();
        painter.setTransform(QTransform::fromScale(scale, scale));
        page.paint(painter);
    }
    return painter.end() ? buffer.data() : QByteArray();
}

} // namespace tictactoe
