#pragma once

#include "app/seats/mover.h"

#include <QTimer>

#include <chrono>

namespace tictactoe {

// Gets one answer from a mover, and holds it back until a pause is over.
class ComputerTurn : public QObject {
    Q_OBJECT

public:
    // Thinking that lasts longer than `patience` is shown.
    explicit ComputerTurn(std::chrono::milliseconds patience);

    // The mover must live until the turn is answered or cancelled.
    void begin(Mover& mover, const Turn& turn, std::chrono::milliseconds pause);
    void cancel();
    // The answer comes as soon as it is known, which may be during this call.
    void skipPause();

    [[nodiscard]] bool isRunning() const { return mover_ != nullptr; }
    // The mover has been thinking for long enough to say so.
    [[nodiscard]] bool isSlow() const { return slow_; }

signals:
    void becameSlow();
    void answered(const tictactoe::Answer& answer);
    void failed(const QString& cause);

private:
    void deliverWhenReady();

    Mover* mover_ = nullptr;
    QTimer pause_;
    QTimer patience_;
    std::optional<Answer> answer_;
    bool slow_ = false;
};

} // namespace tictactoe
