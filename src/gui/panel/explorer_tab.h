#pragma once

#include "gui/menus/workspace.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace tictactoe {

class MessageLine;

// The moves that the library's games played in the position shown. Choosing one plays it.
class ExplorerTab : public QWidget {
    Q_OBJECT

public:
    ExplorerTab(const Workspace& workspace, QWidget* parent);

    void refresh();
    void takeFocus();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class RowPainter;

    // Null until the answer for the position shown has come.
    [[nodiscard]] const Exploration* exploration() const;
    void play(int row);
    void narrow();

    Workspace app_;
    MessageLine* count_;
    QListWidget* moves_;
    QPushButton* scope_;
    QPushButton* games_;
    // What the rows show. They stay until the next answer comes, so that nothing flickers.
    Board position_;
    Exploration shown_;
};

} // namespace tictactoe
