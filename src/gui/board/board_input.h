#pragma once

#include "tictactoe/rules.h"

#include <QObject>

class QKeyEvent;
class QWheelEvent;
class QWidget;

namespace tictactoe {

class BoardWidget;

// What the player does to either board, and whether they do it without a mouse.
class BoardInput : public QObject {
    Q_OBJECT

public:
    // Watches the keys and clicks in the whole window that holds `view`.
    explicit BoardInput(QWidget& view);

    [[nodiscard]] bool showsCursor() const { return showsCursor_; }

    // Leaves the event ignored unless the key is one of the board's.
    void handleKey(BoardWidget& board, Rules rules, QKeyEvent& key);
    // For a board that does not scroll. Leaves the event ignored if a modifier is held.
    void handleWheel(QWheelEvent& wheel);
    // A screen reader focuses or presses a cell.
    void handleAction(BoardWidget& board, Cell cell, const QString& action);

signals:
    void cellChosen(tictactoe::Cell cell);
    void cellCleared(tictactoe::Cell cell);
    void stepped(int moves);
    void edgeReached();
    void cursorToggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isInWindow(const QObject* receiver) const;
    void setShowsCursor(bool shown);

    QWidget& view_;
    bool showsCursor_ = false;
    int wheelRest_ = 0;
};

} // namespace tictactoe
