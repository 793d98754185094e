#pragma once

#include "gui/menus/workspace.h"

namespace tictactoe {

// The Learn menu: lessons, puzzles and the Learner.
class LearnCommands : public QObject {
    Q_OBJECT

public:
    explicit LearnCommands(const Workspace& workspace);

private:
    Workspace app_;
};

} // namespace tictactoe
