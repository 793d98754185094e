#include "gui/handout/handout_preview.h"

#include "gui/look/game_style.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace tictactoe {

HandoutPreview::HandoutPreview(QWidget* parent) : QLabel(parent) {
    setObjectName("preview");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HandoutPreview::setDrawing(Drawing drawing) {
    drawing_ = std::move(drawing);
    update();
}

void HandoutPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int padding = 10;
    QPainter painter(this);
    drawCard(painter, rect(), palette(), palette().window().color(), hasFocus());
    if (drawing_.size.isEmpty()) {
        return;
    }
    const double scale = std::min({(width() - 2 * padding) / drawing_.size.width(),
                                   (height() - 2 * padding) / drawing_.size.height(), 2.0});
    const QSizeF spare = size() - drawing_.size * scale;
    painter.translate(spare.width() / 2, spare.height() / 2);
    painter.scale(scale, scale);
    drawing_.paint(painter);
    painter.setPen(QPen(palette().mid(), 0));
    painter.drawRect(QRectF({}, drawing_.size));
}

} // namespace tictactoe
