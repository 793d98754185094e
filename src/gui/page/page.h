#pragma once

#include "gui/menus/workspace.h"
#include "gui/panel/study_panel.h"

namespace tictactoe {

class ActionBar;
class BalanceBar;
class CellEntry;
class ChoiceBar;
class LearnPanel;
class MessageLine;
class PageLayout;
class ScoreRow;
class SeatCards;
class StatusLine;

// All that the window holds under its menus. What the first screen does not show is made on demand.
class Page : public QWidget {
    Q_OBJECT

public:
    // It takes over the workspace's board.
    Page(const Workspace& workspace, QWidget* parent);

    [[nodiscard]] CellEntry& entry();
    [[nodiscard]] StudyPanel& panel();
    // Empty while the panel is hidden.
    [[nodiscard]] std::optional<Tab> tab() const;
    // The width at which the panel fits beside the board, in a window of this height. The panel is
    // tighter where a roomy one would take more than `most`.
    [[nodiscard]] int widthToBeWide(int height, int most) const;

    void refresh();

signals:
    void tabChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void showBoard();
    void showParts();
    void showSeats(bool shown);
    void showBalance(bool shown);
    void showLearning(bool shown);
    [[nodiscard]] std::optional<Tab> wantedTab() const;
    [[nodiscard]] bool showsMovesUnasked() const;

    Workspace app_;
    PageLayout* layout_;
    ChoiceBar* choices_;
    StatusLine* status_;
    MessageLine* message_;
    ActionBar* actions_;
    ScoreRow* scores_;
    SeatCards* seats_ = nullptr;
    BalanceBar* bar_ = nullptr;
    QWidget* overview_ = nullptr;
    CellEntry* entry_ = nullptr;
    StudyPanel* panel_ = nullptr;
    LearnPanel* learn_ = nullptr;
    std::optional<Tab> shown_;
};

} // namespace tictactoe
