#pragma once

#include "tictactoe/scoreboard.h"

class QWidget;

namespace tictactoe {

void showStatistics(QWidget& parent, const Scoreboard& scores);

} // namespace tictactoe
