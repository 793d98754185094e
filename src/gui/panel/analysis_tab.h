#pragma once

#include "gui/menus/workspace.h"

class QListWidget;
class QPushButton;

namespace tictactoe {

class ChoiceBox;
class MessageLine;

// The best moves with their values and lines. Choosing a move of a line lays it over the board.
class AnalysisTab : public QWidget {
    Q_OBJECT

public:
    AnalysisTab(const Workspace& workspace, QWidget* parent);

    void refresh();
    // Shows more or less of the chosen line. False when there is none.
    bool step(int moves);
    // The chosen line, or else the best one, becomes a variation.
    void addLine();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class RowPainter;

    void showControls();
    void showAnalysts();
    void preview(int row, int length, bool spoken);
    bool takeKey(int key);

    Workspace app_;
    ChoiceBox* inquiry_;
    QPushButton* stop_;
    QListWidget* table_;
    RowPainter* painter_;
    MessageLine* state_;
    QPushButton* add_;
    ChoiceBox* analyst_;
    bool doubleClicked_ = false;
};

} // namespace tictactoe
