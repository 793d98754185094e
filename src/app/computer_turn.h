#pragma once

#include "app/job.h"

#include <QTimer>

#include <chrono>
#include <memory>

namespace tictactoe {

struct Pacing {
    // The reply waits this long, so that a child sees it happen.
    std::chrono::milliseconds pause{333};
    // Thinking that lasts longer is shown.
    std::chrono::milliseconds patience{300};
};

// Gets one move from a computer player, and holds it back until the pause is over.
class ComputerTurn : public QObject {
    Q_OBJECT

public:
    explicit ComputerTurn(Pacing pacing);

    void begin(const std::shared_ptr<Player>& player, const Board& board, Random random);
    void cancel();
    // The move comes as soon as it is known, which may be during this call.
    void skipPause();

    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }
    // The player has been thinking for long enough to say so.
    [[nodiscard]] bool isSlow() const { return slow_; }

signals:
    void becameSlow();
    void moveReady(tictactoe::Cell cell);

private:
    void deliverWhenReady();

    QTimer pause_;
    QTimer patience_;
    std::optional<Cell> move_;
    bool slow_ = false;
    Job job_;
};

} // namespace tictactoe
