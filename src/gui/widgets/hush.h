#pragma once

#include <QAccessible>

namespace tictactoe {

// While it lives, screen readers are told nothing.
class Hush {
public:
    Hush() : usual_(QAccessible::installUpdateHandler([](QAccessibleEvent* /*event*/) {})) {}
    ~Hush() { QAccessible::installUpdateHandler(usual_); }
    Q_DISABLE_COPY_MOVE(Hush)

private:
    QAccessible::UpdateHandler usual_;
};

} // namespace tictactoe
