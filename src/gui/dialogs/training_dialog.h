#pragma once

#include "app/job.h"
#include "app/storage/learner_store.h"

#include <QDialog>

namespace Ui {
class TrainingDialog;
}

namespace tictactoe {

struct Training;

// Trains the Learner on one board in the background, and shows how it improved.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(LearnerStore& learner, Rules rules, Random random, QWidget* parent);
    ~TrainingDialog() override;

    // Asks first, and calls `forgotten` afterwards with a sentence that says so.
    static void forget(QWidget& parent, LearnerStore& learner, Rules rules,
                       const std::function<void(const QString&)>& forgotten);

    // Closing during training stops it, and keeps what was learned.
    void reject() override;

private:
    void start();
    void finish(const std::shared_ptr<const Training>& training);
    void showCurve(const Training& training);
    void showState();

    std::unique_ptr<Ui::TrainingDialog> ui_;
    LearnerStore& learner_;
    Rules rules_;
    Random random_;
    bool closing_ = false;
    Job job_;
};

} // namespace tictactoe
