#pragma once

#include "app/session.h"
#include "gui/board/board_view.h"
#include "gui/menus/commands.h"

namespace tictactoe {

// The parts of one window that its commands and panels work on.
struct Workspace {
    QWidget& window;
    Commands& commands;
    BoardView& board;
    Session& session;
    Store& store = session.store;
    Narrator& narrator = session.narrator;

    [[nodiscard]] const Activity& activity() const { return session.activity(); }
    [[nodiscard]] const Match& match() const { return session.match(); }

    // Sends the action, once the player has agreed to any question about it. `spoken` is said just
    // before, such as a combo box's new value.
    void request(const Action& action, const QString& spoken = {}) const;
};

} // namespace tictactoe
