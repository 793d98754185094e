#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

// Louder and quieter, and the sounds that belong to the window and not to the game.
class SoundCommands : public QObject {
    Q_OBJECT

public:
    explicit SoundCommands(const Workspace& workspace);

private:
    void changeVolume(int percent);

    Workspace app_;
};

} // namespace tictactoe
