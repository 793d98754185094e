#include "gui/widgets/message_line.h"

#include "gui/look/game_style.h"

#include <QPainter>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr QMargins messageMargins(6, 3, 6, 3);
constexpr int longestMessageShown = 320;

} // namespace

MessageLine::MessageLine(QWidget* parent) : QLabel(parent) {
    setFocusPolicy(Qt::TabFocus);
}

void MessageLine::setMessage(const QString& message) {
    if (message == accessibleName()) {
        return;
    }
    setAccessibleName(message);
    shown_ = message.size() > longestMessageShown
                 ? message.left(longestMessageShown) + QChar(0x2026)
                 : message;
    updateGeometry();
    update();
}

// A window's least size ignores wrapping, unless the label asks for what it needs right now.
QSize MessageLine::minimumSizeHint() const {
    return {0, heightForWidth(isVisible() ? width() : QWIDGETSIZE_MAX)};
}

int MessageLine::heightForWidth(int width) const {
    const QRect room = QRect(0, 0, width, 0).marginsRemoved(messageMargins);
    const int needed = fontMetrics().boundingRect(room, textFlags(room.width()), shown_).height();
    return std::max(needed, 2 * fontMetrics().lineSpacing() + 1) + messageMargins.top() +
           messageMargins.bottom();
}

// A long path has no space to break at.
int MessageLine::textFlags(int width) const {
    const bool overflows =
        fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap, shown_).width() > width;
    return alignment().toInt() | (overflows ? Qt::TextWrapAnywhere : Qt::TextWordWrap);
}

void MessageLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hasFocus()) {
        drawCard(painter, rect(), palette(), palette().base().color(), true);
    }
    const QRect room = rect().marginsRemoved(messageMargins);
    painter.drawText(room, textFlags(room.width()), shown_);
}

void MessageLine::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
}

} // namespace tictactoe
