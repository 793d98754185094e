#pragma once

#include <QAccessible>

namespace tictactoe {

// While it lives, screen readers are told nothing.
class ScreenReaderMute {
public:
    ScreenReaderMute()
        : usual_(QAccessible::installUpdateHandler([](QAccessibleEvent* /*event*/) {})) {}
    ~ScreenReaderMute() { QAccessible::installUpdateHandler(usual_); }
    Q_DISABLE_COPY_MOVE(ScreenReaderMute)

private:
    QAccessible::UpdateHandler usual_;
};

} // namespace tictactoe
