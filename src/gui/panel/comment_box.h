#pragma once

#include "gui/menus/workspace.h"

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

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    Workspace app_;
    std::string matchId_;
    NodeId node_ = GameTree::root;
    bool typing_ = false;
    // As the match has it, which the box may spell differently.
    std::string shown_;
    bool filling_ = false;
};

} // namespace tictactoe
