#include "app/seats/computer_turn.h"

#include <utility>

namespace tictactoe {

ComputerTurn::ComputerTurn(std::chrono::milliseconds patience) {
    pause_.setSingleShot(true);
    patience_.setSingleShot(true);
    patience_.setInterval(patience);
    connect(&pause_, &QTimer::timeout, this, &ComputerTurn::deliverWhenReady);
    connect(&patience_, &QTimer::timeout, this, [this] {
        slow_ = true;
        emit becameSlow();
    });
}

void ComputerTurn::begin(Mover& mover, const Turn& turn, std::chrono::milliseconds pause) {
    cancel();
    mover_ = &mover;
    connect(mover_, &Mover::answered, this, [this](const Answer& answer) {
        patience_.stop();
        answer_ = answer;
        deliverWhenReady();
    });
    connect(mover_, &Mover::failed, this, [this](const QString& cause) {
        cancel();
        emit failed(cause);
    });
    pause_.start(pause);
    patience_.start();
    mover.ask(turn);
}

void ComputerTurn::cancel() {
    if (Mover* mover = std::exchange(mover_, nullptr)) {
        mover->disconnect(this);
        mover->cancel();
    }
    pause_.stop();
    patience_.stop();
    answer_.reset();
    slow_ = false;
}

void ComputerTurn::skipPause() {
    pause_.stop();
    deliverWhenReady();
}

void ComputerTurn::deliverWhenReady() {
    if (answer_ && !pause_.isActive()) {
        const Answer answer = *answer_;
        cancel();
        emit answered(answer);
    }
}

} // namespace tictactoe
