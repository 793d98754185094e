#include "app/speech/coach_text.h"

#include "app/speech/names.h"
#include "core/coach/threats.h"
#include "core/rules/fouls.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

// An estimate never claims certainty.
int percentOf(const Outlook& outlook) {
    return std::clamp(qRound(100 * outlook.chance), 1, 99);
}

} // namespace

void CoachText::noteHint(Annotations& notes, Cell cell) {
    notes[cell].isHint = true;
    notes[cell].spoken << tr("suggested");
}

QString CoachText::value(const Outlook& outlook) {
    if (!outlook.proof) {
        return tr("%1%").arg(percentOf(outlook));
    }
    if (outlook.isProved(Result::Loss) && outlook.movesToEnd() == 0) {
        return tr("loses at once");
    }
    if (outlook.isProved(Result::Draw)) {
        return tr("draw");
    }
    return outlook.isProved(Result::Win) ? tr("win in %n", nullptr, outlook.movesToEnd())
                                         : tr("loss in %n", nullptr, outlook.movesToEnd());
}

QString CoachText::spokenValue(const Outlook& outlook) {
    return outlook.proof ? value(outlook) : tr("estimated at %1").arg(value(outlook));
}

QString CoachText::bestMove(Rules rules, const Analysis& analysis) {
    const MoveValue& best = analysis.moves.at(0);
    const QString place = Names::place(rules, best.cell);
    return hasValues(analysis) ? tr("Best move: %1 (%2).").arg(place, spokenValue(best.outlook))
                               : tr("Best move: %1.").arg(place);
}

void CoachText::noteValue(CellNote& note, const Outlook& outlook, int rank) {
    note.spoken << spokenValue(outlook);
    if (outlook.proof) {
        note.value = outlook.isProved(Result::Win)    ? CellNote::Value::Win
                     : outlook.isProved(Result::Loss) ? CellNote::Value::Loss
                                                      : CellNote::Value::Draw;
        note.number = outlook.movesToEnd();
        note.label = value(outlook);
    } else {
        note.value = CellNote::Value::Estimate;
        note.number = rank;
        note.percent = percentOf(outlook);
    }
}

void CoachText::noteAnalysis(Annotations& notes, const Analysis& analysis) {
    int rank = 0;
    for (const MoveValue& move : analysis.moves) {
        if (!hasValues(analysis)) {
            noteHint(notes, move.cell);
            continue;
        }
        if (!analysis.exact) {
            notes[move.cell].spoken << tr("choice %1").arg(++rank);
        }
        noteValue(notes[move.cell], move.outlook, rank);
    }
    for (const MoveValue& move : analysis.refuted) {
        noteValue(notes[move.cell], move.outlook, 0);
    }
}

QString CoachText::threats(const Board& board) {
    const QString found =
        paragraph({threatsBy(board, board.toMove()), threatsBy(board, other(board.toMove()))});
    return found.isEmpty() ? tr("There are no threats.") : found;
}

QString CoachText::threatsBy(const Board& board, Mark mark) {
    const StandingThreats found = threatsOf(board, mark);
    std::vector<Cell> wins;
    std::vector<Cell> forks;
    std::vector<Cell> traps;
    for (const ThreatCell& threat : found.wins) {
        wins.push_back(threat.cell);
    }
    for (const ThreatCell& threat : found.forks) {
        (threat.blockIsForbidden ? traps : forks).push_back(threat.cell);
    }
    const auto sentence = [&](const std::vector<Cell>& cells, const QString& words) {
        return cells.empty() ? QString()
                             : withCapital(words.arg(Names::mark(mark),
                                                     Names::atAnyOf(board.rules(), cells)));
    };
    return paragraph({sentence(wins, tr("%1 can win %2.")),
                      sentence(forks, tr("%1 can make a fork %2.")),
                      sentence(traps, tr("%1 can make a four %2 that X may not block."))});
}

void CoachText::noteForbidden(Annotations& notes, const Board& board) {
    if (board.toMove() != Mark::X) {
        return;
    }
    for (const Cell cell : forbiddenCells(board)) {
        notes[cell].isForbidden = true;
        notes[cell].spoken
            << tr("forbidden: %1").arg(Names::foul(board.foulAt(cell, Mark::X).value_or(Foul{})));
    }
}

void CoachText::noteThreats(Annotations& notes, const Board& board) {
    for (const Mark mark : {Mark::X, Mark::O}) {
        const auto add = [&](const std::vector<ThreatCell>& found, const QString& words) {
            for (const ThreatCell& threat : found) {
                notes[threat.cell].threatOf.at(static_cast<std::size_t>(mark)) = true;
                notes[threat.cell].spoken
                    << (threat.blockIsForbidden ? tr("%1 can make a four here that X may not block")
                                                : words)
                           .arg(Names::mark(mark));
            }
        };
        const StandingThreats found = threatsOf(board, mark);
        add(found.wins, tr("%1 can win here"));
        add(found.forks, tr("%1 can make a fork here"));
    }
}

} // namespace tictactoe
