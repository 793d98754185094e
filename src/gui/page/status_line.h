#pragma once

#include "gui/menus/workspace.h"

class QLabel;
class QPushButton;

namespace tictactoe {

// Whose turn it is, on one line of a fixed height, and a button for any trouble with stored files.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine(const Workspace& workspace, QWidget* parent);

    void refresh();

    QSize sizeHint() const override { return {0, 2 * fontMetrics().height() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();

    Workspace app_;
    QLabel* status_;
    QPushButton* notice_;
};

} // namespace tictactoe
