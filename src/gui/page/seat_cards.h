#pragma once

#include "gui/menus/workspace.h"

class QPushButton;

namespace tictactoe {

// Who plays X and who O, with their clocks. The side to move is framed.
class SeatCards : public QWidget {
    Q_OBJECT

public:
    SeatCards(const Workspace& workspace, QWidget* parent);

    void refresh();

private:
    class Card;

    Workspace app_;
    std::array<Card*, 2> cards_ = {};
    QPushButton* pause_;
};

} // namespace tictactoe
