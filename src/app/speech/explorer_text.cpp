#include "app/speech/explorer_text.h"

#include "app/speech/names.h"

namespace tictactoe {

QString ExplorerText::letter(int row) {
    constexpr int mostLetters = 8;
    return row < mostLetters ? QString(QChar('A' + row)) : QString();
}

QString ExplorerText::place(Rules rules, const ExploredMove& move) {
    return move.cell ? Names::shortPlace(rules, *move.cell) : tr("pass");
}

QString ExplorerText::move(const Board& position, const ExploredMove& move) {
    const Results& results = move.results;
    const Mark mover = position.toMove();
    return paragraph({(move.cell ? Names::coordinates(position.rules(), *move.cell) : tr("pass")) +
                          ": " + tr("%Ln game(s).", nullptr, results.games),
                      results.finished() == 0 ? QString()
                                              : tr("Score: %1%. Won: %L2, drawn: %L3, lost: %L4.")
                                                    .arg(results.percentFor(mover))
                                                    .arg(results.of(winFor(mover)))
                                                    .arg(results.of(Outcome::Draw))
                                                    .arg(results.of(winFor(other(mover))))});
}

QString ExplorerText::count(const Exploration& exploration) {
    return exploration.all.games == 0
               ? tr("No game in the library reached this position.")
               : tr("%Ln game(s) reached this position.", nullptr, exploration.all.games);
}

QString ExplorerText::summary(const Board& position, const Exploration& exploration) {
    return paragraph(
        {count(exploration),
         exploration.moves.empty()
             ? QString()
             : tr("The commonest move: %1").arg(move(position, exploration.moves.front()))});
}

void ExplorerText::note(Annotations& notes, const Exploration& exploration) {
    for (int row = 0; row < std::ssize(exploration.moves); ++row) {
        if (const auto& [cell, results] = exploration.moves[row]; cell) {
            CellNote& note = notes[*cell];
            note.letters = note.letters.isEmpty() ? letter(row) : note.letters;
            note.isContinuation |= !letter(row).isEmpty();
            note.spoken << tr("played in %Ln game(s)", nullptr, results.games);
        }
    }
}

} // namespace tictactoe
