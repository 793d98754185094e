#pragma once

#include "core/match/match.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace tictactoe {

// A game's players, event, date, result and rule. What may not be changed is left out.
class DetailsDialog {
    Q_DECLARE_TR_FUNCTIONS(DetailsDialog)

public:
    static void ask(QWidget& parent, const Match& match,
                    const std::function<void(const GameDetails&)>& chosen);
};

} // namespace tictactoe
