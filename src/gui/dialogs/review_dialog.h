#pragma once

#include "app/job.h"
#include "core/coach/review.h"

#include <QDialog>

namespace Ui {
class ReviewDialog;
}

namespace tictactoe {

// Reviews a game in the background, and then lets the player step through it.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(const Game& game, QWidget* parent);
    ~ReviewDialog() override;

signals:
    void retryRequested(int moveIndex);

private:
    void showReview(const Review& review);
    void showMove(int index);
    void stepBy(int moves);

    std::unique_ptr<Ui::ReviewDialog> ui_;
    Game game_;
    Review review_;
    Job job_;
};

} // namespace tictactoe
