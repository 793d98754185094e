#pragma once

#include "gui/menus/workspace.h"

class QListWidget;

namespace tictactoe {

class MessageLine;

// The task, how far the lesson has come, and the other lessons or puzzles to choose from.
class LearnPanel : public QWidget {
    Q_OBJECT

public:
    LearnPanel(const Workspace& workspace, QWidget* parent);

    void refresh();

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace app_;
    MessageLine* title_;
    MessageLine* subtitle_;
    // Only keeps the room.
    QWidget* progress_;
    MessageLine* task_;
    QListWidget* list_;
};

} // namespace tictactoe
