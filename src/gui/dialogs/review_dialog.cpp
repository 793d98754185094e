#include "gui/dialogs/review_dialog.h"

#include "app/text/coach_text.h"
#include "app/text/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/spoken_lists.h"
#include "ui_review_dialog.h"

#include <algorithm>

namespace tictactoe {

ReviewDialog::ReviewDialog(const Game& game, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::ReviewDialog>()), game_(game) {
    ui_->setupUi(this);
    speakRowOnEntry(*ui_->moves);
    resizeInLines(*this, 54, 42);
    ui_->summary->setMessage(tr("Reviewing the game…"));
    ui_->summary->setFocus();
    ui_->graph->setLabels(Names::mark(Mark::X), Names::mark(Mark::O));
    ui_->board->setScene({.board = game.board(), .winningLines = game.winningLines()});
    ui_->buttons->setStandardButtons(QDialogButtonBox::Cancel);
    for (QPushButton* button : {ui_->previous, ui_->next, ui_->retry}) {
        button->setEnabled(false);
    }

    connect(ui_->moves, &QListWidget::currentRowChanged, this, &ReviewDialog::showMove);
    connect(ui_->graph, &Plot::pointChosen, this,
            [this](int index) { ui_->moves->setCurrentRow(index); });
    connect(ui_->previous, &QPushButton::clicked, this, [this] { stepBy(-1); });
    connect(ui_->next, &QPushButton::clicked, this, [this] { stepBy(1); });
    connect(ui_->retry, &QPushButton::clicked, this, [this] {
        accept();
        emit retryRequested(ui_->moves->currentRow());
    });
    connect(this, &QDialog::finished, &job_, &Job::cancel);
    connect(&job_, &Job::progressed, ui_->progress, &QProgressBar::setValue);
    job_.start(
        [game](const Budget& budget, const Job::Reporter& reporter) {
            return reviewGame(game, budget,
                              [&](int done, int total) { reporter.progress(done, total); });
        },
        [this](const std::optional<Review>& review) { showReview(review.value_or(Review())); });
}

ReviewDialog::~ReviewDialog() = default;

void ReviewDialog::showReview(const Review& review) {
    review_ = review;
    std::vector<double> chances;
    for (int index = 0; index < std::ssize(review.moves); ++index) {
        auto* item = new QListWidgetItem(CoachText::reviewedMove(review, index), ui_->moves);
        item->setData(Qt::AccessibleTextRole,
                      paragraph({item->text(), CoachText::standing(review.moves.at(index))}));
        chances.push_back(review.moves.at(index).chanceOfX());
    }
    ui_->graph->setValues(chances);
    ui_->progress->hide();
    ui_->buttons->setStandardButtons(QDialogButtonBox::Close);
    ui_->buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    for (QPushButton* button : {ui_->previous, ui_->next, ui_->retry}) {
        button->setEnabled(true);
    }
    ui_->retry->setDefault(true);
    ui_->summary->setMessage(CoachText::keyMove(review));
    ui_->moves->setFocus();
    ui_->moves->setCurrentRow(review.keyMove.value_or(0));
    announce(*this, CoachText::keyMove(review));
}

void ReviewDialog::showMove(int index) {
    if (index < 0) {
        return;
    }
    Game shown = game_;
    while (shown.board().moveCount() > index + 1) {
        shown.undo();
    }
    const ReviewedMove& move = review_.moves.at(index);
    Annotations notes;
    if (move.better) {
        CoachText::noteHint(notes, *move.better);
    }
    ui_->board->setScene({.board = shown.board(),
                          .winningLines = shown.winningLines(),
                          .notes = notes,
                          .moveNumbers = shown.rules().isClassic()});
    ui_->board->reveal(move.cell);
    ui_->graph->setMarked(index);
}

// The focus is on a button, so the list would change in silence.
void ReviewDialog::stepBy(int moves) {
    ui_->moves->setCurrentRow(
        std::clamp(ui_->moves->currentRow() + moves, 0, ui_->moves->count() - 1));
    announce(*this, ui_->moves->currentItem()->data(Qt::AccessibleTextRole).toString());
}

} // namespace tictactoe
