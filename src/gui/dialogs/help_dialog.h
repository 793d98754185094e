#pragma once

#include "app/text/help_text.h"

namespace tictactoe {

void showHelp(QWidget& parent, const std::vector<HelpSection>& sections);

} // namespace tictactoe
