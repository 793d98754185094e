#pragma once

#include "gui/commands/game_commands.h"

namespace tictactoe {

// The clubs' ways: the rule, Swap2, the clocks, resigning and agreeing a draw.
class ClubCommands : public QObject {
    Q_OBJECT

public:
    ClubCommands(const Workspace& workspace, GameCommands& game);

private:
    void connectChoices();
    void chooseClock(ClockSetting clock);
    void showChoices() const;
    void pause();
    [[nodiscard]] bool isPlaying() const;

    Workspace app_;
    GameCommands& game_;
};

} // namespace tictactoe
