#include "gui/handout/handout.h"

#include "app/speech/stones.h"
#include "gui/handout/diagram_drawing.h"
#include "gui/handout/drawing_files.h"
#include "gui/handout/game_pages.h"
#include "gui/handout/puzzle_pages.h"

namespace tictactoe {

Handout Handout::of(const Converter::Subject& subject) {
    const auto& [ending, game, puzzles] = subject;
    const StonesOnThisThread look(wantsStones({}, game.rules()));
    if (!puzzles.empty()) {
        const QString title = PuzzlePages::usualTitle();
        return {ending, title, PuzzlePages::of(puzzles, title, true, {})};
    }
    const QString title = titleOfGame(game);
    if (ending == "pdf") {
        return {ending, title,
                pagesOfGame(game, title, game.rules().size() > largestBoardPrintedWhole)};
    }
    return {ending, title, {drawingOf(Diagram::of(game, game.endOfLine()))}};
}

QByteArray Handout::bytes() const {
    if (ending == "pdf") {
        return pdfOf(pages, title);
    }
    return ending == "svg" ? svgOf(pages.at(0), title) : pngOf(pages.at(0));
}

} // namespace tictactoe
