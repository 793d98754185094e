#pragma once

#include "app/seats/mover.h"

#include <QTimer>

#include <chrono>

namespace tictactoe {

// Gets one answer at a time from a seat's mover, and holds it back until a pause is over.
class ComputerTurn : public QObject {
    Q_OBJECT

public:
    // Thinking that lasts longer than `patience` is shown.
    ComputerTurn(MoverFactory makeMover, std::chrono::milliseconds patience);

    // A seat keeps its mover from turn to turn.
    void begin(const Seat& seat, const Turn& turn, std::chrono::milliseconds pause);
    void cancel();
    // The answer comes as soon as it is known.
    void skipPause();
    // The seat may think while a person has this position against it. All others stop.
    void letPonder(const Seat& seat, const std::optional<Board>& personsTurn);
    // Cancels, and lets every mover go.
    void dismissMovers();

    [[nodiscard]] bool isRunning() const { return mover_ != nullptr; }
    // The mover has been thinking for long enough to say so.
    [[nodiscard]] bool isSlow() const { return slow_; }

signals:
    void becameSlow();
    void answered(const tictactoe::Answer& answer);
    void failed(const QString& cause);

private:
    void deliverWhenReady();

    MoverFactory makeMover_;
    std::vector<std::pair<Seat, std::unique_ptr<Mover>>> movers_;
    // The one that has been asked.
    Mover* mover_ = nullptr;
    QTimer pause_;
    QTimer patience_;
    std::optional<Answer> answer_;
    bool slow_ = false;
};

} // namespace tictactoe
