#pragma once

#include "gui/menus/workspace.h"
#include "gui/panel/study_panel.h"

namespace tictactoe {

class ActionBar;
class BalanceBar;
class CellEntry;
class ChoiceBar;
class CardList;
class LibraryList;
class LinkButton;
class MessageCard;
class PageLayout;
class ScoreRow;
class SeatCards;
class PlaceBar;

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
    void refresh();
    // On the board, or on what stands in its place.
    void takeFocus();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void showBoard();
    void showParts();
    void showOptionalRows(std::optional<Tab> tab);
    void showSeats(bool shown);
    void showBalance(bool shown);
    void showCourse(const Course* course);
    void showLibrary();
    [[nodiscard]] std::optional<Tab> wantedTab() const;
    [[nodiscard]] bool showsMovesUnasked() const;

    Workspace app_;
    PageLayout* layout_;
    PlaceBar* places_;
    ChoiceBar* choices_;
    LinkButton* title_;
    MessageCard* card_;
    ActionBar* actions_;
    ScoreRow* scores_;
    SeatCards* seats_ = nullptr;
    BalanceBar* bar_ = nullptr;
    QWidget* overview_ = nullptr;
    CellEntry* entry_ = nullptr;
    StudyPanel* panel_ = nullptr;
    CardList* course_ = nullptr;
    LibraryList* library_ = nullptr;
    std::optional<Tab> shown_;
};

} // namespace tictactoe
