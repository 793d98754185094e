#pragma once

#include <QDialog>
#include <QTimer>

namespace tictactoe {

class QuietProgress;

// For work that may take long. It shows itself only if the work does, and is deleted when that
// ends.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& task, QWidget* parent);

    void setPercent(int percent);
    // Without `rejected`, which means that the player has cancelled.
    void end();

private:
    QuietProgress* bar_;
    QTimer timer_;
};

} // namespace tictactoe
