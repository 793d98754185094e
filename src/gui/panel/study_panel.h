#pragma once

#include "gui/menus/workspace.h"

class QPushButton;
class QTabBar;

namespace tictactoe {

class AnalysisTab;
class CommentBox;

class ExplorerTab;
class MoveView;
class ReviewTab;

// The tabs beside the board. Each has the moves below it.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    StudyPanel(const Workspace& workspace, QWidget* parent);

    // Empty hides the panel.
    void setTab(std::optional<Tab> tab, bool closable);
    void refresh();

    void editComment();
    void focusExplorer();
    void addAnalysedLine();
    // Steps through a line of the analysis instead of the game. False unless one is on the board.
    bool stepPreview(int moves);

    QSize minimumSizeHint() const override { return {0, 9 * fontMetrics().height()}; }
    QSize sizeHint() const override { return {0, 22 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QWidget* makePages();
    [[nodiscard]] QWidget* makeSteps();
    void showMoveMenu(QPoint place);

    Workspace app_;
    std::optional<Tab> tab_;
    QTabBar* tabs_;
    QPushButton* close_;
    AnalysisTab* analysis_ = nullptr;
    ReviewTab* review_ = nullptr;
    ExplorerTab* explorer_ = nullptr;
    MoveView* moves_ = nullptr;
    CommentBox* comment_ = nullptr;

    QWidget* steps_ = nullptr;
    std::array<QPushButton*, 4> stepButtons_ = {};
    QPushButton* more_ = nullptr;
};

} // namespace tictactoe
