#include "gui/board/game_reel.h"

#include "gui/board/board_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLocale>
#include <QVBoxLayout>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::chrono::milliseconds reelStep{400};
constexpr std::size_t gamesOnReel = 3;
// Of a longer game, only so many of the last moves are shown one by one.
constexpr int movesOnReel = 40;
constexpr int stepsAfterReelGame = 3;

} // namespace

GameReel::GameReel(QWidget* parent)
    : QWidget(parent), board_(new BoardView(this)), caption_(new QLabel(this)),
      playing_(new QCheckBox(tr("Replay the games"), this)) {
    playing_->setObjectName("replaying");
    playing_->setChecked(true);
    caption_->setObjectName("replayed");
    caption_->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(board_, 1);
    column->addWidget(caption_);
    column->addWidget(playing_, 0, Qt::AlignHCenter);
    timer_.setInterval(reelStep);
    connect(&timer_, &QTimer::timeout, this, &GameReel::advance);
    connect(playing_, &QCheckBox::toggled, this, &GameReel::pace);
}

void GameReel::reset(Rules rules) {
    games_.clear();
    movesShown_ = 0;
    board_->setScene({Board(rules)});
    caption_->clear();
    pace();
}

void GameReel::add(const Game& game, int number) {
    if (games_.size() == gamesOnReel) {
        games_.erase(games_.begin() + 1);
    }
    games_.push_back({game, number});
    pace();
}

void GameReel::pace() {
    if (games_.empty() || !playing_->isChecked()) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
}

void GameReel::advance() {
    if (games_.empty()) {
        return;
    }
    const auto& [game, number] = games_.front();
    const int moves = game.board().moveCount();
    movesShown_ = std::max(movesShown_ + 1, moves - movesOnReel);
    if (movesShown_ <= moves) {
        BoardScene scene{game.board()};
        while (scene.board.moveCount() > movesShown_) {
            scene.board.undo();
        }
        if (movesShown_ == moves) {
            scene.winningLines = game.winningLines();
        }
        board_->setScene(std::move(scene));
        board_->showWhole();
        caption_->setText(tr("Game %1").arg(locale().toString(number)));
    } else if (movesShown_ >= moves + stepsAfterReelGame) {
        games_.pop_front();
        movesShown_ = 0;
        pace();
    }
}

} // namespace tictactoe
