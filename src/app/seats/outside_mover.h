#pragma once

#include "app/engines/outside_engine.h"
#include "app/seats/mover.h"

namespace tictactoe {

// An engine that the player added.
class OutsideMover : public Mover {
    Q_OBJECT

public:
    // The path is empty when the engine is no longer on the player's list.
    OutsideMover(const QString& name, const QString& path);

    void ask(const Turn& turn) override;
    void cancel() override;

private:
    OutsideEngine engine_;
    bool known_;
    bool opening_ = false;
    QTimer unknown_;
};

} // namespace tictactoe
