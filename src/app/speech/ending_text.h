#pragma once

#include "core/rules/ending.h"

#include <QCoreApplication>

namespace tictactoe {

class EndingText {
    Q_DECLARE_TR_FUNCTIONS(EndingText)

public:
    // "O wins: X has resigned." Empty where there is nothing to add to the bare result.
    [[nodiscard]] static QString reason(const Game& game, Ending ending);
};

} // namespace tictactoe
