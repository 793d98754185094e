#pragma once

#include "core/match/series.h"

#include <QCoreApplication>

#include <functional>

namespace tictactoe {

// Asks two people for their names. No names give a series that is off.
class NamesDialog {
    Q_DECLARE_TR_FUNCTIONS(NamesDialog)

public:
    static void ask(QWidget& parent, const Series& current,
                    const std::function<void(const Series&)>& chosen);
};

} // namespace tictactoe
