#pragma once

#include <QApplication>
#include <QWidget>

namespace tictactoe {

// QWidget::repaint would skip the opaque children, the board among them.
inline void repaintAll(QWidget& window) {
    window.update();
    for (QWidget* child : window.findChildren<QWidget*>()) {
        child->update();
    }
    QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

} // namespace tictactoe
