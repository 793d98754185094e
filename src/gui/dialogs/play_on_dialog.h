#pragma once

#include "app/session.h"

#include <QCoreApplication>

namespace tictactoe {

// Asks against whom, and on which side, to play on from the position shown.
class PlayOnDialog {
    Q_DECLARE_TR_FUNCTIONS(PlayOnDialog)

public:
    static void ask(QWidget& parent, const Session& session,
                    const std::function<void(const Seats&)>& chosen);
};

} // namespace tictactoe
