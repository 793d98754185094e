#pragma once

#include "app/speech/help_text.h"

namespace tictactoe {

void showHelp(QWidget& parent, const std::vector<HelpSection>& sections);

} // namespace tictactoe
