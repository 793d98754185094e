#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

// The choices for the next game that only the menus have, and the scores.
class GameCommands : public QObject {
    Q_OBJECT

public:
    explicit GameCommands(const Workspace& workspace);

private:
    void connectBoards();
    void connectClubWays();
    void change(const Choices& choices) const;
    void chooseClock(ClockSetting clock) const;
    void showChoices() const;
    void resetScore();

    Workspace app_;
};

} // namespace tictactoe
