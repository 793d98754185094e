#pragma once

#include "gui/page/page.h"

namespace tictactoe {

// The Coach menu: hints, threats, the analysis and the review. The last two run while their tabs
// are shown.
class CoachCommands : public QObject {
    Q_OBJECT

public:
    CoachCommands(const Workspace& workspace, Page& page);

private:
    void followTab();
    void review();
    [[nodiscard]] bool hasReview();

    Workspace app_;
    Page& page_;
};

} // namespace tictactoe
