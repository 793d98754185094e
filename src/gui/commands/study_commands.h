#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

class Page;

// The commands of a study that ask for something first: its details, words to find, and what to put
// on a cell. Also the wheel.
class StudyCommands : public QObject {
    Q_OBJECT

public:
    StudyCommands(const Workspace& workspace, Page& page);

private:
    void showMarkMenu(Cell cell, QPoint place);
    void showWhatApplies() const;

    Workspace app_;
    QString wantedWords_;
};

} // namespace tictactoe
