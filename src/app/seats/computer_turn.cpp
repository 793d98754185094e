#include "app/seats/computer_turn.h"

#include <utility>

namespace tictactoe {

ComputerTurn::ComputerTurn(MoverFactory makeMover, std::chrono::milliseconds patience)
    : makeMover_(std::move(makeMover)) {
    pause_.setSingleShot(true);
    patience_.setSingleShot(true);
    patience_.setInterval(patience);
    connect(&pause_, &QTimer::timeout, this, &ComputerTurn::deliverWhenReady);
    connect(&patience_, &QTimer::timeout, this, [this] {
        slow_ = true;
        emit becameSlow();
    });
}

void ComputerTurn::begin(const Seat& seat, const Turn& turn, std::chrono::milliseconds pause) {
    cancel();
    auto known =
        std::ranges::find_if(movers_, [&](const auto& entry) { return entry.first == seat; });
    if (known == movers_.end()) {
        known = movers_.emplace(movers_.end(), seat, makeMover_(seat, turn.board.rules()));
    }
    mover_ = known->second.get();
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
    mover_->ask(turn);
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

void ComputerTurn::letPonder(const Seat& seat, const std::optional<Board>& personsTurn) {
    for (const auto& [owner, mover] : movers_) {
        mover->waitFor(owner == seat ? personsTurn : std::nullopt);
    }
}

void ComputerTurn::dismissMovers() {
    cancel();
    letPonder({}, {});
    // One of them may be the sender of the signal that led here.
    for (auto& [seat, mover] : std::exchange(movers_, {})) {
        mover->setParent(this);
        mover.release()->deleteLater();
    }
}

void ComputerTurn::deliverWhenReady() {
    if (answer_ && !pause_.isActive()) {
        const Answer answer = *answer_;
        cancel();
        emit answered(answer);
    }
}

} // namespace tictactoe
