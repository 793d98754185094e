#pragma once

#include "gui/menus/workspace.h"

#include <memory>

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
    void reload(const std::function<void()>& done = {});
    void follow(const QList<qint64>& ids);
    void keepCurrentRow(const std::function<void()>& change);
    [[nodiscard]] Library::Query query(const QList<qint64>& ids = {}) const;
    void filter();
    void open();
    void exportGames();
    void save(const QString& path, const QByteArray& bytes);
    void remove();
    [[nodiscard]] QList<qint64> selectedIds() const;
    [[nodiscard]] QString countText() const;

    Workspace app_;
    HistoryModel* model_;
    QLineEdit* search_;
    ChoiceBox* kind_;
    QListView* list_;
    std::array<QPushButton*, 3> buttons_ = {};
    int chosenKind_ = 0;
    // The list is being read for as long as this lives.
    std::unique_ptr<QObject> listing_;
    QList<qint64> changedMeanwhile_;
};

} // namespace tictactoe
