#pragma once

#include "app/settings/stored_data.h"
#include "core/match/choices.h"

#include <QCoreApplication>

class QWidget;

namespace tictactoe {

// A card with a picture and a sentence for each named game, and the way to any other.
class GameChooser {
    Q_DECLARE_TR_FUNCTIONS(GameChooser)

public:
    static void ask(QWidget& parent, const Choices& current,
                    const std::function<void(const Choices&)>& chosen,
                    const Preferences& preferences = {});
};

} // namespace tictactoe
