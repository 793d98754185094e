#include "gui/page/balance_bar.h"

#include "app/speech/stones.h"
#include "gui/look/colours.h"
#include "gui/look/stone_shapes.h"

#include <QPainter>
#include <QPainterPath>

namespace tictactoe {

void BalanceBar::setChanceOfX(std::optional<double> chance) {
    if (chance && chance != chance_) {
        chance_ = *chance;
        update();
    }
}

void BalanceBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const BoardColours colours(palette());
    const QRectF bar = QRectF(rect()).adjusted(1, 0, -1, 0);
    QPainterPath outline;
    outline.addRoundedRect(bar, bar.width() / 2, bar.width() / 2);
    const double border = bar.height() * (1 - chance_);
    for (const Mark mark : {Mark::O, Mark::X}) {
        painter.setClipRect(mark == Mark::O ? QRectF(0, 0, width(), border - 1)
                                            : QRectF(0, border + 1, width(), height()));
        painter.fillPath(outline, showsStones() ? stoneColour(mark) : colours.of(mark));
    }
    painter.setClipping(false);
    if (showsStones()) {
        painter.strokePath(outline, QPen(colours.ink, 1));
        painter.setPen(QPen(lastStoneRing, 2));
        painter.drawLine(QLineF(bar.left(), bar.center().y(), bar.center().x(), bar.center().y()));
        return;
    }

    // Each end has its sign, so that the bar needs no colour to be read.
    const double half = bar.width() / 4.5;
    const QPointF top(bar.center().x(), bar.width() * 0.7);
    const QPointF bottom(top.x(), bar.bottom() - top.y());
    painter.setPen(QPen(colours.cell, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawEllipse(top, half, half);
    painter.drawLine(bottom - QPointF(half, half), bottom + QPointF(half, half));
    painter.drawLine(bottom - QPointF(half, -half), bottom + QPointF(half, -half));
    painter.drawLine(QLineF(bar.left(), bar.center().y(), bar.left() + half, bar.center().y()));
}

} // namespace tictactoe
