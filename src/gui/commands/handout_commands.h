#pragma once

#include "gui/menus/workspace.h"

#include <QObject>

namespace tictactoe {

struct Handout;

// Pictures of the board, and pages to print.
class HandoutCommands : public QObject {
    Q_OBJECT

public:
    explicit HandoutCommands(const Workspace& workspace);

private:
    void copyPicture();
    void ask();
    void save(const Handout& handout);

    Workspace app_;
};

} // namespace tictactoe
