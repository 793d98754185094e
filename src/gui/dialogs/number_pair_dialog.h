#pragma once

#include "tictactoe/rules.h"

#include <QCoreApplication>

#include <functional>

namespace tictactoe {

// The two questions that take two numbers. Neither accepts an impossible pair.
class NumberPairDialog {
    Q_DECLARE_TR_FUNCTIONS(NumberPairDialog)

public:
    static void askForBoard(QWidget& parent, Rules current,
                            const std::function<void(Rules)>& chosen);
    static void askForCell(QWidget& parent, Rules rules, Cell current,
                           const std::function<void(Cell)>& chosen);
};

} // namespace tictactoe
