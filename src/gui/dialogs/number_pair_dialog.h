#pragma once

#include "core/match/clocks.h"
#include "tictactoe/rules.h"

#include <QCoreApplication>

#include <functional>

namespace tictactoe {

// The questions that take two numbers. None accepts an impossible pair.
class NumberPairDialog {
    Q_DECLARE_TR_FUNCTIONS(NumberPairDialog)

public:
    static void askForBoard(QWidget& parent, Rules current,
                            const std::function<void(Rules)>& chosen);
    static void askForClock(QWidget& parent, ClockSetting current,
                            const std::function<void(ClockSetting)>& chosen);
    static void askForCell(QWidget& parent, Rules rules, Cell current,
                           const std::function<void(Cell)>& chosen);
};

} // namespace tictactoe
