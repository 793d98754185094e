#include "app/computer_turn.h"

namespace tictactoe {

ComputerTurn::ComputerTurn(Pacing pacing) {
    pause_.setSingleShot(true);
    pause_.setInterval(pacing.pause);
    patience_.setSingleShot(true);
    patience_.setInterval(pacing.patience);
    connect(&pause_, &QTimer::timeout, this, &ComputerTurn::deliverWhenReady);
    connect(&patience_, &QTimer::timeout, this, [this] {
        slow_ = true;
        emit becameSlow();
    });
}

void ComputerTurn::begin(const std::shared_ptr<Player>& player, const Board& board, Random random) {
    cancel();
    pause_.start();
    patience_.start();
    job_.start([player, board, random](
                   const Budget& budget) mutable { return player->choose(board, random, budget); },
               [this](Cell cell) {
                   patience_.stop();
                   move_ = cell;
                   deliverWhenReady();
               });
}

void ComputerTurn::cancel() {
    job_.cancel();
    pause_.stop();
    patience_.stop();
    move_.reset();
    slow_ = false;
}

void ComputerTurn::skipPause() {
    pause_.stop();
    deliverWhenReady();
}

void ComputerTurn::deliverWhenReady() {
    if (move_ && !pause_.isActive()) {
        const Cell cell = *move_;
        cancel();
        emit moveReady(cell);
    }
}

} // namespace tictactoe
