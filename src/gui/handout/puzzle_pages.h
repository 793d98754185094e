#pragma once

#include "app/settings/stored_data.h"
#include "core/exercises/exercise.h"
#include "gui/handout/drawing.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace tictactoe {

// Puzzles with their tasks, and then the answers from a new page on.
class PuzzlePages {
    Q_DECLARE_TR_FUNCTIONS(PuzzlePages)

public:
    // Of more, the pages say how many are left out.
    static constexpr int mostPuzzles = 300;

    // The preferences give each puzzle the look that it would have on the screen.
    [[nodiscard]] static std::vector<Drawing> of(const std::vector<Exercise>& puzzles,
                                                 const QString& title, bool cropsToMarks,
                                                 const Preferences& preferences);
    [[nodiscard]] static QString usualTitle() { return tr("Puzzles"); }

private:
    [[nodiscard]] static QString task(const Exercise& puzzle, int number);
    [[nodiscard]] static QString answer(const Exercise& puzzle, int number);
};

} // namespace tictactoe
