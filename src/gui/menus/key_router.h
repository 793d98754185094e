#pragma once

#include <QObject>

class QKeyEvent;

namespace tictactoe {

class Commands;

// For a field that takes the names of cells, whose letters and digits go by position.
inline constexpr auto takesCellNames = "takesCellNames";

// For a list in which Shift and the arrows select.
inline constexpr auto keepsSelectionKeys = "keepsSelectionKeys";

// Gives digits and command keys to the game wherever the focus is in a window. They are not
// shortcuts, because Orca never hears a shortcut's key, and so lets old speech pile up.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(QWidget& window, Commands& commands);

signals:
    void digitPressed(int digit, bool onNumpad);
    // Escape in a text field.
    void fieldLeft();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isOurs(QObject* receiver) const;
    bool typeByPosition(QWidget& field, const QKeyEvent& event);
    bool openMenu(QKeyCombination keys);
    bool route(const QKeyEvent& event);

    QWidget& window_;
    Commands& commands_;
};

} // namespace tictactoe
