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

QString CoachText::hint(Rules rules, const Hint& hint) {
    const QString place = Names::place(rules, hint.cell);
    const QString lines = Names::lines(rules, hint.lines);
    const int moves = hint.outlook.movesToEnd();
    switch (hint.reason) {
    case HintReason::Wins:
        return tr("Play %1: it wins with %2.").arg(place, lines);
    case HintReason::Blocks:
        return tr("Play %1: it blocks %2.").arg(place, lines);
    case HintReason::MakesFork:
        return tr("Play %1: it makes a fork on %2.").arg(place, lines);
    case HintReason::StopsFork:
        return tr("Play %1: it stops a fork on %2.").arg(place, lines);
    case HintReason::StartsForcedWin:
        return tr("Play %1: it starts a forced win in %n move(s).", nullptr, moves).arg(place);
    case HintReason::KeepsDraw:
        return tr("Play %1: it keeps the draw.").arg(place);
    case HintReason::HoldsOutLongest:
    case HintReason::ResistsBest:
        return hintWhenLost(rules, hint);
    case HintReason::BestEstimate:
        break;
    }
    return tr("Play %1: it looks best, though nothing is proved.").arg(place);
}

QString CoachText::hintWhenLost(Rules rules, const Hint& hint) {
    const QString place = Names::place(rules, hint.cell);
    if (!hint.lines.empty()) {
        return (hint.blocked == Blocked::Line
                    ? tr("Play %1: it blocks %2, though the game is lost.")
                    : tr("Play %1: it stops a fork on %2, though the game is lost."))
            .arg(place, Names::lines(rules, hint.lines));
    }
    return (hint.reason == HintReason::HoldsOutLongest
                ? tr("Play %1: the game is lost, and this holds out longest.")
                : tr("Play %1: the game is lost, and this seems to resist best."))
        .arg(place);
}

void CoachText::noteHint(Annotations& notes, Cell cell) {
    notes[cell].isHint = true;
    notes[cell].spoken << tr("suggested");
}

QString CoachText::value(const Outlook& outlook) {
    if (!outlook.proof) {
        return tr("%1%").arg(percentOf(outlook));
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

QString CoachText::analysis(Rules rules, const Analysis& analysis) {
    if (!hasValues(analysis)) {
        return analysis.moves.empty() ? QString() : bestMove(rules, analysis);
    }
    QStringList moves;
    for (const MoveValue& move : analysis.moves) {
        moves << Names::place(rules, move.cell) + " (" + spokenValue(move.outlook) + ')';
    }
    return tr("Best moves: %1.").arg(moves.join("; "));
}

void CoachText::noteAnalysis(Annotations& notes, const Analysis& analysis) {
    int rank = 0;
    for (const MoveValue& move : analysis.moves) {
        const Outlook& outlook = move.outlook;
        if (!hasValues(analysis)) {
            noteHint(notes, move.cell);
            continue;
        }
        CellNote& note = notes[move.cell];
        if (!analysis.exact) {
            note.spoken << tr("choice %1").arg(++rank);
        }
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
                             : words.arg(Names::mark(mark), Names::places(board.rules(), cells));
    };
    return paragraph({sentence(wins, tr("%1 can win at %2.")),
                      sentence(forks, tr("%1 can make a fork at %2.")),
                      sentence(traps, tr("%1 can make a four that X may not block at %2."))});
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

QString CoachText::judgement(const ReviewedMove& move) {
    switch (move.judgement) {
    case Judgement::Wins:
        return tr("It wins.");
    case Judgement::Best:
        return move.proved ? tr("A best move.") : tr("It looks best.");
    case Judgement::Good:
        return move.proved ? tr("A good move.") : tr("It looks good.");
    case Judgement::Mistake:
        return tr("It looks like a mistake.");
    case Judgement::LetsWinGo:
        return move.proved ? tr("It lets a win go.") : tr("It seems to let a win go.");
    case Judgement::Loses:
        return move.proved ? tr("It loses the game.") : tr("It seems to lose the game.");
    case Judgement::AlreadyLost:
        break;
    }
    return move.proved ? tr("The game was already lost.") : tr("The game seems already lost.");
}

QString CoachText::verdict(Rules rules, const ReviewedMove& move) {
    return paragraph(
        {move.foul ? tr("It is forbidden (%1), and loses.").arg(Names::foul(*move.foul))
                   : judgement(move),
         move.better ? tr("Better was %1.").arg(Names::place(rules, *move.better)) : ""});
}

QString CoachText::reviewedMove(Rules rules, const Review& review, int index) {
    const ReviewedMove& move = review.moves.at(index);
    return Names::numberedMove(rules, index + 1, move.mover, move.cell) + ". " +
           verdict(rules, move);
}

QString CoachText::keyMove(Rules rules, const Review& review) {
    return review.keyMove
               ? tr("The deciding move: %1").arg(reviewedMove(rules, review, *review.keyMove))
               : tr("No move lost the game or let a win go.");
}

QString CoachText::badge(const ReviewedMove& move) {
    return QString(move.isBlunder() ? 2 : static_cast<int>(move.isMistake()), QChar('?'));
}

QString CoachText::summary(const Review& review, Mark mark) {
    const auto counts = review.summaryOf(mark);
    return tr("%1: best moves %2, good %3, mistakes %4, blunders %5.")
        .arg(Names::mark(mark))
        .arg(counts.best)
        .arg(counts.good)
        .arg(counts.mistakes)
        .arg(counts.blunders);
}

QString CoachText::trial(Rules rules, const ReviewedMove& tried, const ReviewedMove& played,
                         bool moreMistakes) {
    const QString move = Names::leadingPlace(rules, tried.cell) + '.';
    if (tried.cell == played.cell) {
        return paragraph({move, tr("That is the move of the game."), judgement(tried)});
    }
    if (tried.isMistake()) {
        return paragraph({move, judgement(tried), tr("Try again.")});
    }
    if (!played.isMistake()) {
        return paragraph({move, judgement(tried)});
    }
    return paragraph(
        {move, tr("That is better than the move of the game."), judgement(tried),
         moreMistakes ? tr("Now go on to the next mistake.") : tr("That was the last mistake.")});
}

QString CoachText::standing(const ReviewedMove& move) {
    const double lead = move.chanceOfX() - 0.5;
    if (std::abs(lead) < 0.1) {
        return tr("The game is level.");
    }
    return (move.played.proof ? tr("%1 has a forced win.") : tr("%1 stands better."))
        .arg(Names::mark(lead > 0 ? Mark::X : Mark::O));
}

} // namespace tictactoe
