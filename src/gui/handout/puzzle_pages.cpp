#include "gui/handout/puzzle_pages.h"

#include "app/speech/learn_text.h"
#include "app/speech/names.h"
#include "app/speech/stones.h"
#include "app/speech/variant_text.h"
#include "core/rules/variant.h"
#include "gui/handout/diagram_drawing.h"
#include "gui/handout/move_notation.h"
#include "gui/handout/page_flow.h"

#include <algorithm>
#include <span>

namespace tictactoe {

std::vector<Drawing> PuzzlePages::of(const std::vector<Exercise>& puzzles, const QString& title,
                                     bool cropsToMarks, const Preferences& preferences) {
    const auto printed =
        std::span(puzzles).first(std::min<std::size_t>(puzzles.size(), mostPuzzles));
    PageFlow flow;
    flow.addTitle(title);
    QString key;
    for (int number = 0; const Exercise& puzzle : printed) {
        const Rules rules = puzzle.start.rules();
        const StonesOnThisThread look(wantsStones(preferences, rules));
        Diagram diagram{puzzle.start};
        if (mostMarks(rules)) {
            for (int age = 0; const Cell cell : puzzle.start.marks()) {
                diagram.numbers[cell] = ++age;
            }
        }
        // A variant's board is all in play, marked or not.
        if (cropsToMarks && !rules.isVariant()) {
            std::vector<Cell> cells = diagram.cellsInUse();
            cells.insert(cells.end(), puzzle.solution.begin(), puzzle.solution.end());
            diagram.crop = Crop::around(cells, rules);
        }
        flow.addDiagram(drawingOf(diagram, DiagramMedium::Paper), task(puzzle, ++number), 3);
        key = key.isEmpty() ? MoveNotation::key(rules) : key;
    }

    flow.addTitle(tr("Answers"));
    flow.addText(
        paragraph({tr("The sides take turns, and you begin. Other moves may work too."), key}),
        PageFlow::Style::Small);
    for (int number = 0; const Exercise& puzzle : printed) {
        flow.addText(answer(puzzle, ++number));
    }
    if (printed.size() < puzzles.size()) {
        flow.addText(
            tr("Further puzzles that are left out: %1.").arg(puzzles.size() - printed.size()),
            PageFlow::Style::Bold);
    }
    return flow.finish();
}

QString PuzzlePages::task(const Exercise& puzzle, int number) {
    return tr("No. %1: %2").arg(number).arg(Names::board(puzzle.start.rules())) + '\n' +
           paragraph({LearnText::goal(puzzle.firstStage(), puzzle.hasOneDefence),
                      mostMarks(puzzle.start.rules()) ? tr("The oldest mark has the number 1.")
                                                      : VariantText::outlook(puzzle.start)});
}

QString PuzzlePages::answer(const Exercise& puzzle, int number) {
    return tr("No. %1: %2")
        .arg(number)
        .arg(puzzle.solution.empty() ? tr("Its file gives no answer.")
                                     : MoveNotation::of(puzzle.start.rules(), puzzle.solution));
}

} // namespace tictactoe
