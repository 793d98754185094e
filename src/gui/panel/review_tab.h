#pragma once

#include "gui/menus/workspace.h"

class QProgressBar;
class QPushButton;

namespace tictactoe {

class MessageLine;
class Plot;

// The graph of who stood better, each side's summary, and the way from one mistake to the next.
class ReviewTab : public QWidget {
    Q_OBJECT

public:
    ReviewTab(const Workspace& workspace, QWidget* parent);

    void refresh();

private:
    Workspace app_;
    QProgressBar* progress_;
    Plot* graph_;
    MessageLine* summary_;
    std::array<QPushButton*, 3> buttons_ = {};
};

} // namespace tictactoe
