#pragma once

#include "gui/commands/openings_chooser.h"
#include "gui/page/page.h"

namespace tictactoe {

// The commands that are actions of the present activity. Each is enabled while that allows it.
class ActivityCommands : public QObject {
    Q_OBJECT

public:
    ActivityCommands(const Workspace& workspace, Page& page);

private:
    void carryOut(Command command, const Action& action);
    void showWhatApplies() const;

    Workspace app_;
    Page& page_;
    OpeningsChooser openings_;
};

} // namespace tictactoe
