#include "gui/widgets/score_tile.h"

#include "gui/look/colours.h"
#include "gui/look/game_style.h"

#include <QPainter>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int tilePadding = 5;

// The narrowest that the text can be on two lines.
int twoLineWidth(const QFontMetrics& metrics, const QString& text) {
    int width = metrics.horizontalAdvance(text);
    for (qsizetype gap = text.indexOf(' '); gap >= 0; gap = text.indexOf(' ', gap + 1)) {
        width = std::min(width, std::max(metrics.horizontalAdvance(text.left(gap)),
                                         metrics.horizontalAdvance(text.mid(gap + 1))));
    }
    return width + 2;
}

} // namespace

QFont headingFont(QFont font) {
    font.setPixelSize(QFontInfo(font).pixelSize() * 8 / 5);
    return font;
}

ScoreTile::ScoreTile(QWidget* parent) : QLabel(parent) {
    setFocusPolicy(Qt::TabFocus);
}

void ScoreTile::setFigure(const Readout::Figure& figure) {
    if (figure.text() != accessibleName()) {
        figure_ = figure;
        setAccessibleName(figure.text());
        updateGeometry();
        update();
    }
}

QSize ScoreTile::minimumSizeHint() const {
    const QFontMetrics large(headingFont(font()));
    const int width = std::max(twoLineWidth(fontMetrics(), figure_.caption),
                               large.horizontalAdvance(QString::number(figure_.value)));
    return {width + 2 * tilePadding, large.height() + 2 * fontMetrics().height() + 2 * tilePadding};
}

void ScoreTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCard(painter, rect(), palette(), palette().base().color(), hasFocus());
    const QFont large = headingFont(font());
    const QRect inside = rect().adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
    painter.setPen(palette().text().color());
    painter.drawText(inside.adjusted(0, QFontMetrics(large).height(), 0, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, figure_.caption);
    if (mark_) {
        painter.setPen(BoardColours(palette()).of(*mark_));
    }
    painter.setFont(large);
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop, QString::number(figure_.value));
}

} // namespace tictactoe
