#pragma once

#include "app/jobs/job.h"
#include "app/storage/learner_store.h"

#include <QDialog>
#include <QElapsedTimer>

namespace Ui {
class TrainingDialog;
}

namespace tictactoe {

// Trains the Learner on one board in the background, and shows how it improved and what it values.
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
    using Known = std::shared_ptr<const Knowledge>;

    // Training begins with reading what the Learner knows by now.
    enum class State : std::uint8_t { Idle, Reading, Training };

    void startOrStop();
    void trainFrom(const Known& before);
    void showCheckpoint(const std::vector<Checkpoint>& curve);
    void finish(const QString& message);
    void showKnowledge(const Knowledge& knowledge);
    void showCurve(const std::vector<Checkpoint>& curve);
    void setState(State state);

    std::unique_ptr<Ui::TrainingDialog> ui_;
    LearnerStore& learner_;
    Rules rules_;
    Random random_;
    State state_ = State::Idle;
    bool closing_ = false;
    QElapsedTimer sinceSpoken_;
    Job job_;
};

} // namespace tictactoe
