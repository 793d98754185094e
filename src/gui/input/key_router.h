#pragma once

#include <QObject>

class QKeyEvent;

namespace tictactoe {

class Commands;

// Gives digits and command keys to the game wherever the focus is in a window. They are not
// shortcuts, because Orca never hears a shortcut's key, and so lets old speech pile up.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(QWidget& window, const Commands& commands);

signals:
    void digitPressed(int digit, bool onNumpad);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isOurs(QObject* receiver) const;
    bool route(const QKeyEvent& event);

    QWidget& window_;
    const Commands& commands_;
};

} // namespace tictactoe
