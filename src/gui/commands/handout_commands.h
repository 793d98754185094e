#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

// Pictures of the board.
class HandoutCommands : public QObject {
    Q_OBJECT

public:
    explicit HandoutCommands(const Workspace& workspace);

private:
    Workspace app_;
};

} // namespace tictactoe
