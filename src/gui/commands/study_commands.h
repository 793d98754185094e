#pragma once

#include "gui/page/page.h"

namespace tictactoe {

// The Study menu: moving through the tree, changing it, playing on, and setting up.
class StudyCommands : public QObject {
    Q_OBJECT

public:
    StudyCommands(const Workspace& workspace, Page& page);

private:
    void connectSteps();
    void connectSetUp();
    void chooseTabFor(Start how);
    void step(int moves);
    void goToVariation(int places);
    void playOn();
    void backToGame();
    void finishSetUp();

    Workspace app_;
    Page& page_;
};

} // namespace tictactoe
