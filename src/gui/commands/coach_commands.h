#pragma once

#include "gui/commands/workspace.h"

namespace tictactoe {

// The Coach menu: hints, analysis, the review and the Learner.
class CoachCommands : public QObject {
    Q_OBJECT

public:
    CoachCommands(const Workspace& workspace, Session& session);

private:
    void review();

    Workspace app_;
};

} // namespace tictactoe
