#pragma once

#include "app/session.h"
#include "gui/board/board_view.h"
#include "gui/commands/commands.h"

namespace tictactoe {

// The parts of one window that its commands work on.
struct Workspace {
    QWidget& window;
    Commands& commands;
    BoardView& board;
    Store& store;
    GameController& controller;
    Narrator& narrator;
};

} // namespace tictactoe
