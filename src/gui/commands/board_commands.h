#pragma once

#include "gui/commands/workspace.h"

namespace tictactoe {

// Playing on the board, moving about it, and hearing what is on it.
class BoardCommands : public QObject {
    Q_OBJECT

public:
    explicit BoardCommands(const Workspace& workspace);

    void playDigit(int digit, bool onNumpad);

private:
    void connectMoving();
    void connectReading();
    void goTo(Cell cell);
    void goToMark(Mark mark, bool forward);
    void revealLastMove();

    Workspace app_;
};

} // namespace tictactoe
