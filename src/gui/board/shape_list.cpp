#include "gui/board/shape_list.h"

#include "app/speech/learner_text.h"
#include "gui/board/shapes.h"
#include "gui/look/colours.h"
#include "gui/widgets/spoken_lists.h"

#include <algorithm>

namespace tictactoe {
namespace {

// All pictures are as wide, so that the words line up.
QPixmap drawShapePicture(const ShapePicture& picture, int columns, int side,
                         const QWidget& widget) {
    const BoardColours colours(widget.palette());
    QPixmap pixmap(QSize(columns * side + 1, picture.rows * side + 1) * widget.devicePixelRatioF());
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const auto square = [&](Cell cell) {
        return QRectF(cell.column * side, cell.row * side, side, side);
    };
    painter.setPen(colours.grid);
    for (int row = 0; row < picture.rows; ++row) {
        for (int column = 0; column < picture.columns; ++column) {
            painter.setBrush(Cell{row, column} == picture.play ? colours.lit : colours.cell);
            painter.drawRect(square({row, column}));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark mark : {Mark::X, Mark::O}) {
        for (const Cell cell : mark == Mark::X ? picture.own : picture.others) {
            shapes::mark(painter, square(cell), mark, colours.of(mark));
        }
    }
    shapes::star(painter, square(picture.play).center(), 0.4 * side, colours.ink);
    return pixmap;
}

} // namespace

ShapeList::ShapeList(QWidget* parent) : QListWidget(parent) {
    setWordWrap(true);
    setSpacing(4);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    speakRowOnEntry(*this);
}

void ShapeList::setShapes(const ShapeMemory& memory) {
    const int length = memory.rules().lineLength();
    const int columns = length + 2;
    const int line = fontMetrics().height();
    const int side = std::clamp(14 * line / columns, 2, 5 * line / 4);
    clear();
    setIconSize({columns * side + 1, columns * side + 1});
    for (const ValuedShape& valued : valuedShapes(memory)) {
        const QPixmap pixmap =
            drawShapePicture(pictureOf(valued.shape, length), columns, side, *this);
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, LearnerText::valuedShape(valued, length));
        addItem(item);
    }
}

} // namespace tictactoe
