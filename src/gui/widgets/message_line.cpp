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

QSize MessageLine::minimumSizeHint() const {
    const QMargins margins = contentsMargins();
    return {0, 2 * fontMetrics().lineSpacing() + margins.top() + margins.bottom() + 1};
}

int MessageLine::heightForWidth(int width) const {
    return std::max(QLabel::heightForWidth(width), minimumSizeHint().height());
}

void MessageLine::paintEvent(QPaintEvent* event) {
    if (hasFocus()) {
        QPainter painter(this);
        drawCard(painter, rect(), palette(), palette().base().color(), true);
    }
    QLabel::paintEvent(event);
}

} // namespace tictactoe
