#pragma once

#include "gui/commands/workspace.h"

#include <QPlainTextEdit>

namespace tictactoe {

// The comment on the move that is shown. What is typed goes into the match at once.
class CommentBox : public QPlainTextEdit {
    Q_OBJECT

public:
    CommentBox(const Workspace& workspace, QWidget* parent);

    void refresh();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    Workspace app_;
    // As the match has it, which the box may spell differently.
    std::string shown_;
    bool filling_ = false;
};

} // namespace tictactoe
