#include "gui/board/shape_list.h"

#include "app/speech/learner_text.h"
#include "app/speech/stones.h"
#include "gui/board/mini_board.h"
#include "gui/widgets/spoken_lists.h"

#include <algorithm>

namespace tictactoe {
namespace {

// All pictures are as wide, so that the words line up.
QPixmap drawShapePicture(const QStringList& rows, int columns, int side, const QWidget& widget) {
    const QSize size(static_cast<int>(rows.front().size()) * side,
                     static_cast<int>(rows.size()) * side);
    QPixmap pixmap(QSize(columns * side + 1, size.height() + 1) * widget.devicePixelRatioF());
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintMiniBoard(painter, QRectF({}, size), rows, widget.palette(), {}, showsStones());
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
        const QPixmap pixmap = drawShapePicture(
            rowsOf(pictureOf(valued.shape, length), Mark::X, memory.rules()), columns, side, *this);
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, LearnerText::valuedShape(valued, length));
        addItem(item);
    }
}

} // namespace tictactoe
