#pragma once

#include "app/speech/readout.h"
#include "gui/menus/workspace.h"

class QPushButton;

namespace tictactoe {

// The scores of the board that is chosen, or of the series that is going on.
class ScoreRow : public QWidget {
    Q_OBJECT

public:
    ScoreRow(const Workspace& workspace, QWidget* parent);

    void refresh();

private:
    class Tile;

    Workspace app_;
    std::array<Tile*, 5> tiles_ = {};
    QPushButton* reset_;
};

} // namespace tictactoe
