#pragma once

#include "app/session.h"
#include "gui/board/board_view.h"
#include "gui/commands/commands.h"

namespace tictactoe {

// The parts of one window that its commands and panels work on.
struct Workspace {
    QWidget& window;
    Commands& commands;
    BoardView& board;
    Session& session;
    Store& store = session.store;
    GameController& controller = session.controller;
    Narrator& narrator = session.narrator;

    [[nodiscard]] const Match& match() const { return controller.match(); }
};

} // namespace tictactoe
