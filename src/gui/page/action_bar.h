#pragma once

#include "gui/commands/workspace.h"

#include <array>

class QPushButton;

namespace tictactoe {

// Three buttons for what the player most likely wants now. The last is the usual one.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    ActionBar(const Workspace& workspace, QWidget* parent);

    void refresh();

private:
    struct Offer {
        Command command;
        QString text;
    };

    [[nodiscard]] std::array<Offer, 3> offers() const;
    [[nodiscard]] std::array<Offer, 3> offersInPlay() const;

    Workspace app_;
    std::array<QPushButton*, 3> buttons_ = {};
    std::array<Command, 3> commands_ = {};
};

} // namespace tictactoe
