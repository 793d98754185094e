#include "gui/widgets/message_line.h"

#include "gui/look/game_style.h"
#include "gui/widgets/pop_ups.h"
#include "gui/widgets/spoken_names.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr QMargins messageMargins(6, 3, 6, 3);
constexpr int longestMessageShown = 320;
constexpr int lettersWithRoom = 190;

} // namespace

MessageLine::MessageLine(QWidget* parent) : QLabel(parent) {
    setFocusPolicy(Qt::TabFocus);
}

void MessageLine::setMessage(const QString& message) {
    if (message == accessibleName()) {
        return;
    }
    nameForEar(*this, message);
    shown_ = message.size() > longestMessageShown
                 ? message.left(longestMessageShown) + QChar(0x2026)
                 : message;
    if (!reserved_) {
        updateGeometry();
    }
    update();
}

// A window's least size ignores wrapping, unless the label asks for what it needs right now.
QSize MessageLine::minimumSizeHint() const {
    return {0, heightForWidth(isVisible() ? width() : QWIDGETSIZE_MAX)};
}

int MessageLine::heightForWidth(int width) const {
    const QFontMetrics metrics = fontMetrics();
    const int room = std::max(width - messageMargins.left() - messageMargins.right(), 1);
    const int lines = std::clamp(lettersWithRoom * metrics.averageCharWidth() / room + 1, 2, 4);
    return (reserved_ ? lines * metrics.lineSpacing() + 1 : heightOf(shown_, metrics, room)) +
           messageMargins.top() + messageMargins.bottom();
}

int MessageLine::heightOf(const QString& text, const QFontMetrics& metrics, int width) const {
    return metrics.boundingRect({0, 0, width, 0}, textFlags(metrics, width), text).height();
}

// A long path has no space to break at.
int MessageLine::textFlags(const QFontMetrics& metrics, int width) const {
    const bool overflows =
        metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, shown_).width() > width;
    return alignment().toInt() | (overflows ? Qt::TextWrapAnywhere : Qt::TextWordWrap);
}

bool MessageLine::event(QEvent* event) {
    if (cutShort_ && event->type() == QEvent::ToolTip) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(shown_),
                           this);
        return true;
    }
    if (cutShort_ && event->type() == QEvent::MouseButtonRelease) {
        inform(*window(), accessibleName().left(2000));
    }
    return QLabel::event(event);
}

void MessageLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hasFocus()) {
        drawCard(painter, rect(), palette(), palette().base().color(), true);
    }
    const QRect room = rect().marginsRemoved(messageMargins);
    QString text = shown_;
    const auto overflows = [&] {
        return reserved_ && heightOf(text, painter.fontMetrics(), room.width()) > room.height();
    };
    if (overflows()) {
        painter.setFont(scaledFont(font(), 0.85));
    }
    while (text.size() > 10 && overflows()) {
        text = text.chopped(10) + QChar(0x2026);
    }
    cutShort_ = text != accessibleName();
    painter.drawText(room, textFlags(painter.fontMetrics(), room.width()), text);
}

void MessageLine::resizeEvent(QResizeEvent* /*event*/) {
    if (!reserved_) {
        updateGeometry();
    }
}

} // namespace tictactoe
