#pragma once

#include "app/game_controller.h"

#include <QCoreApplication>

namespace tictactoe {

// Sentences about the tree of moves.
class StudyText {
    Q_DECLARE_TR_FUNCTIONS(StudyText)

public:
    // The move that is shown, and its place among the variations.
    [[nodiscard]] static QString node(const Match& match);
    [[nodiscard]] static QString comment(const Match& match);
    [[nodiscard]] static QString edit(const Match& match, TreeEdit what, bool done);
};

} // namespace tictactoe
