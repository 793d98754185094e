#pragma once

#include "app/library/trash.h"

#include <QDialog>

class QListWidget;

namespace tictactoe {

class MessageLine;

// Lists what lies in the trash, and gives it back.
class TrashDialog : public QDialog {
    Q_OBJECT

public:
    TrashDialog(Store& store, QWidget* parent);

private:
    void reload(const QString& message = {});
    void restore();

    const Store& store_;
    Trash trash_;
    QListWidget* list_;
    MessageLine* note_;
};

} // namespace tictactoe
