#pragma once

#include "core/study/study.h"

#include <QCoreApplication>

namespace tictactoe {

// Sentences about the tree of moves.
class StudyText {
    Q_DECLARE_TR_FUNCTIONS(StudyText)

public:
    // The move that is shown, and its place among the variations.
    [[nodiscard]] static QString node(const Study& study);
    [[nodiscard]] static QString comment(const Study& study);
};

} // namespace tictactoe
