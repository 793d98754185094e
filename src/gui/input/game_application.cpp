#include "gui/input/game_application.h"

#include <QKeyEvent>

namespace tictactoe {

bool GameApplication::notify(QObject* receiver, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyRelease || type == QEvent::KeyPress ||
        type == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const std::pair stroke(key->nativeScanCode(), quint64{key->timestamp()});
        if (key->timestamp() != 0 && !key->isAutoRepeat() && platformName() == "xcb") {
            if (type == QEvent::KeyRelease) {
                lastRelease_ = stroke;
            } else if (lastRelease_ == stroke) {
                event->accept();
                return true;
            }
        }
    }
    return QApplication::notify(receiver, event);
}

} // namespace tictactoe
