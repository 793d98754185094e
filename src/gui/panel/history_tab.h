#pragma once

#include "gui/commands/workspace.h"

class QLineEdit;
class QListView;
class QPushButton;

namespace tictactoe {

class ChoiceBox;
class HistoryModel;

// The player's past games and studies. It reads them only while it is shown.
class HistoryTab : public QWidget {
    Q_OBJECT

public:
    HistoryTab(const Workspace& workspace, QWidget* parent);

    void refresh();
    void takeFocus();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reload();
    void filter();
    void open();
    void exportGames();
    void remove();
    [[nodiscard]] QStringList selectedIds() const;
    [[nodiscard]] QString countText() const;

    Workspace app_;
    HistoryModel* model_;
    QLineEdit* search_;
    ChoiceBox* kind_;
    QListView* list_;
    std::array<QPushButton*, 3> buttons_ = {};
    int chosenKind_ = 0;
    bool speaksCount_ = false;
};

} // namespace tictactoe
