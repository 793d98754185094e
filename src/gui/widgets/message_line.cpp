#include "gui/widgets/message_line.h"

#include "gui/look/game_style.h"

#include <QPainter>

#include <algorithm>

namespace tictactoe {

MessageLine::MessageLine(QWidget* parent) : QLabel(parent) {
    setFocusPolicy(Qt::TabFocus);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(6, 3, 6, 3);
}

void MessageLine::setMessage(const QString& message) {
    constexpr int longestShown = 320;
    setText(message.size() > longestShown ? message.left(longestShown) + QChar(0x2026) : message);
    setAccessibleName(message);
}

// A window's least size ignores wrapping, unless the label asks for what it needs right now.
QSize MessageLine::minimumSizeHint() const {
    return {0, heightForWidth(isVisible() ? width() : QWIDGETSIZE_MAX)};
}

int MessageLine::heightForWidth(int width) const {
    const QMargins margins = contentsMargins();
    const int twoLines = 2 * fontMetrics().lineSpacing() + margins.top() + margins.bottom() + 1;
    return std::max(QLabel::heightForWidth(width), twoLines);
}

void MessageLine::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    updateGeometry();
}

void MessageLine::paintEvent(QPaintEvent* event) {
    if (hasFocus()) {
        QPainter painter(this);
        drawCard(painter, rect(), palette(), palette().base().color(), true);
    }
    QLabel::paintEvent(event);
}

} // namespace tictactoe
