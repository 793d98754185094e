#pragma once

#include "gui/menus/workspace.h"
#include "gui/panel/library_edits.h"

#include <QWidget>

#include <array>

class QGridLayout;
class QListView;
class QPushButton;

namespace tictactoe {

class ChoiceBox;
class HistoryModel;
class SearchField;

// The library's games, with the controls that search and sort them. It reads them only while it is
// shown.
class LibraryList : public QWidget {
    Q_OBJECT

public:
    LibraryList(const Workspace& workspace, QWidget* parent);

    void refresh();
    void takeFocus();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* makeButtons();
    void connectFilters();
    void changeQuery(const std::function<void(GameQuery&)>& change);
    void follow(bool isNew);
    void open();
    // With every row selected, that includes the games which are not listed yet.
    void withSelected(void (LibraryEdits::*edit)(const QList<qint64>&));
    void showMoreMenu();
    [[nodiscard]] QString countText() const;

    Workspace app_;
    GameFinder& finder_;
    LibraryEdits edits_;
    HistoryModel* model_;
    SearchField* search_;
    // The collection, the rule, the result and the order.
    std::array<ChoiceBox*, 4> boxes_ = {};
    QGridLayout* boxGrid_;
    QPushButton* position_;
    QListView* list_;
    std::array<QPushButton*, 6> buttons_ = {};
    // The player has changed the query here, and waits to hear how many games there are.
    bool owesCount_ = false;
    bool isFirstAnswer_ = false;
};

} // namespace tictactoe
