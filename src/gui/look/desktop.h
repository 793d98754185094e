#pragma once

#include "gui/look/desktop_look.h"

#include <QObject>

#include <future>

class QPalette;

namespace tictactoe {

// Asks the system for its colours, font and motion, where Qt does not know them or misses their
// changes.
class Desktop : public QObject {
    Q_OBJECT

public:
    // On Linux, the portal and the screen reader both wait for the session bus. This connects to it
    // on another thread. Call it as soon as the application is made.
    [[nodiscard]] static std::future<void> connectAhead();
    // Lives as long as the application.
    [[nodiscard]] static Desktop& instance();

    // `system` is Qt's idea of the desktop's palette.
    [[nodiscard]] DesktopLook look(const QPalette& system) const;
    [[nodiscard]] bool reducesMotion() const;
    // Qt tells only windows that the system's theme has changed.
    void watch(QObject& window);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    void askPortal();

private:
    Desktop();

    PortalSettings portal_;
};

} // namespace tictactoe
