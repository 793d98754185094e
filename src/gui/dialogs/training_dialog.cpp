#include "gui/dialogs/training_dialog.h"

#include "app/text/names.h"
#include "core/learner/training.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/spoken_lists.h"
#include "ui_training_dialog.h"

#include <algorithm>

namespace tictactoe {
namespace {

// Training keeps its games until it ends, and each holds a whole board.
constexpr int mostCellsInTraining = 10'000'000;

} // namespace

struct Training {
    LearnerMemory start;
    LearnerMemory memory;
};

TrainingDialog::TrainingDialog(LearnerStore& learner, Rules rules, Random random, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::TrainingDialog>()), learner_(learner),
      rules_(rules), random_(random) {
    ui_->setupUi(this);
    speakRowOnEntry(*ui_->figures);
    resizeInLines(*this, 38, 32);
    ui_->games->setMaximum(
        std::min(ui_->games->maximum(), mostCellsInTraining / rules.cellCount()));
    ui_->plot->setLabels(tr("No test game lost"), tr("All lost"));
    ui_->summary->setFocus();
    showState();
    connect(&job_, &Job::progressed, ui_->progress, &QProgressBar::setValue);
    connect(ui_->train, &QPushButton::clicked, this,
            [this] { job_.isRunning() ? job_.hurry() : start(); });
    connect(ui_->forget, &QPushButton::clicked, this, [this] {
        forget(*this, learner_, rules_, [this](const QString& message) {
            showCurve(Training());
            showState();
            announce(*this, message);
        });
    });
}

TrainingDialog::~TrainingDialog() = default;

void TrainingDialog::forget(QWidget& parent, LearnerStore& learner, Rules rules,
                            const std::function<void(const QString&)>& forgotten) {
    confirm(parent, tr("Forget all that the Learner knows about %1?").arg(Names::board(rules)),
            tr("Forget"), [&learner, rules, forgotten] {
                learner.forget(rules);
                forgotten(tr("The Learner has forgotten this board."));
            });
}

void TrainingDialog::reject() {
    if (job_.isRunning()) {
        closing_ = true;
        job_.hurry();
    } else {
        QDialog::reject();
    }
}

void TrainingDialog::start() {
    ui_->games->interpretText();
    ui_->progress->setValue(0);
    job_.start(
        [memory = learner_.memory(rules_), games = ui_->games->value(),
         random = Random(random_.next())](const Budget& budget,
                                          const Job::Reporter& reporter) mutable {
            const auto report = [&](const Game& /*game*/, int played, const Knowledge& /*soFar*/) {
                reporter.progress(played, games);
            };
            return std::make_shared<const Training>(
                Training{memory, train({memory, ShapeMemory(memory.rules())}, games, random, budget,
                                       {.onGame = report})
                                     .positions});
        },
        [this](const std::shared_ptr<const Training>& training) { finish(training); });
    showState();
    announce(*this, tr("Training…"));
}

void TrainingDialog::finish(const std::shared_ptr<const Training>& training) {
    learner_.update(rules_, [training](LearnerMemory& memory) {
        memory.merge(training->start, training->memory);
    });
    if (closing_) {
        QDialog::reject();
        return;
    }
    showCurve(*training);
    showState();
    const QListWidgetItem* last = ui_->figures->item(ui_->figures->count() - 1);
    announce(*this, paragraph({tr("Training has ended."), last == nullptr ? "" : last->text()}));
}

void TrainingDialog::showCurve(const Training& training) {
    std::vector<double> notLost;
    ui_->figures->clear();
    for (const Checkpoint& point : training.memory.curve()) {
        notLost.push_back(1 - static_cast<double>(point.losses) / std::max(point.games(), 1));
        ui_->figures->addItem(tr("After %n game(s), against Blocker: won %1, drew %2, lost %3.",
                                 nullptr, static_cast<int>(point.gamesLearned))
                                  .arg(point.wins)
                                  .arg(point.draws)
                                  .arg(point.losses));
    }
    ui_->plot->setValues(notLost);
}

void TrainingDialog::showState() {
    const LearnerMemory memory = learner_.memory(rules_);
    const QLocale numbers;
    ui_->summary->setMessage(paragraph(
        {tr("Board: %1. Games learned: %2. Positions remembered: %3 of at most %4.")
             .arg(Names::board(rules_), numbers.toString(memory.gameCount()),
                  numbers.toString(static_cast<qulonglong>(memory.positionCount())),
                  numbers.toString(static_cast<qulonglong>(LearnerMemory::maxPositions))),
         tr("The Learner trains against itself, and is tested against Blocker."),
         rules_.isClassic() ? "" : tr("It learns slowly here, as positions seldom repeat.")}));
    ui_->train->setText(job_.isRunning() ? tr("Stop") : tr("Train"));
    ui_->forget->setEnabled(!job_.isRunning());
}

} // namespace tictactoe
