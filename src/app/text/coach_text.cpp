#include "app/text/coach_text.h"

#include "app/text/names.h"
#include "core/coach/threats.h"
#include "core/rules/windows.h"

#include <algorithm>
#include <cmath>

namespace tictactoe {
namespace {

std::vector<Cell> cellsOfThreats(const std::vector<ThreatCell>& threats) {
    std::vector<Cell> cells;
    cells.reserve(threats.size());
    for (const ThreatCell& threat : threats) {
        cells.push_back(threat.cell);
    }
    return cells;
}

} // namespace

QString CoachText::hint(Rules rules, const Hint& hint) {
    const QString place = Names::place(hint.cell);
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
        return tr("Play %1: the game is lost, and this holds out longest.").arg(place);
    case HintReason::ResistsBest:
        return tr("Play %1: the game is lost, and this seems to resist best.").arg(place);
    case HintReason::BestEstimate:
        break;
    }
    return tr("Play %1: it looks best, though nothing is proved.").arg(place);
}

void CoachText::noteHint(Annotations& notes, Cell cell) {
    notes[cell].isHint = true;
    notes[cell].spoken << tr("suggested");
}

QString CoachText::value(const Outlook& outlook) {
    if (!outlook.proof) {
        return tr("estimated at %1%").arg(qRound(100 * outlook.chance));
    }
    if (outlook.isProved(Result::Draw)) {
        return tr("draw");
    }
    return (outlook.isProved(Result::Win) ? tr("win in %1") : tr("loss in %1"))
        .arg(outlook.movesToEnd());
}

QString CoachText::analysis(const Analysis& analysis) {
    if (analysis.moves.empty()) {
        return {};
    }
    const Outlook& best = analysis.moves.front().outlook;
    if (analysis.exact) {
        const auto count =
            std::count_if(analysis.moves.begin(), analysis.moves.end(),
                          [&](const MoveValue& move) { return move.outlook == best; });
        return tr("Analysis: the best result is a %1, from %n cell(s).", nullptr,
                  static_cast<int>(count))
            .arg(value(best));
    }
    QStringList moves;
    for (const MoveValue& move : analysis.moves) {
        moves << QStringLiteral("%1. %2 (%3)")
                     .arg(moves.size() + 1)
                     .arg(Names::place(move.cell), value(move.outlook));
    }
    return tr("Best moves, by estimate: %1.").arg(moves.join("; "));
}

void CoachText::noteAnalysis(Annotations& notes, const Analysis& analysis) {
    int rank = 0;
    for (const auto& [cell, outlook, line] : analysis.moves) {
        CellNote& note = notes[cell];
        if (analysis.exact) {
            note.value = outlook.isProved(Result::Win)    ? CellNote::Value::Win
                         : outlook.isProved(Result::Loss) ? CellNote::Value::Loss
                                                          : CellNote::Value::Draw;
            note.number = outlook.movesToEnd();
            note.label = value(outlook);
        } else {
            note.value = CellNote::Value::Estimate;
            note.number = ++rank;
            note.spoken << tr("choice %1").arg(rank);
        }
        note.spoken << value(outlook);
    }
}

QString CoachText::threats(const Board& board) {
    QStringList sentences;
    for (const Mark mark : {board.toMove(), other(board.toMove())}) {
        const StandingThreats found = threatsOf(board, mark);
        if (!found.wins.empty()) {
            sentences << tr("%1 can win at %2.")
                             .arg(Names::mark(mark), Names::places(cellsOfThreats(found.wins)));
        }
        if (!found.forks.empty()) {
            sentences << tr("%1 can make a fork at %2.")
                             .arg(Names::mark(mark), Names::places(cellsOfThreats(found.forks)));
        }
    }
    return sentences.isEmpty() ? tr("There are no threats.") : paragraph(sentences);
}

void CoachText::noteThreats(Annotations& notes, const Board& board) {
    for (const Mark mark : {Mark::X, Mark::O}) {
        const auto add = [&](const std::vector<ThreatCell>& found, const QString& words) {
            for (const ThreatCell& threat : found) {
                notes[threat.cell].threatOf.at(static_cast<std::size_t>(mark)) = true;
                notes[threat.cell].spoken << words.arg(Names::mark(mark));
            }
        };
        const StandingThreats found = threatsOf(board, mark);
        add(found.wins, tr("%1 can win here"));
        add(found.forks, tr("%1 can make a fork here"));
    }
}

QStringList CoachText::gameFacts(const Game& game) {
    return {tr("Board: %1x%1, %2 in a row").arg(game.rules().size()).arg(game.rules().lineLength()),
            tr("Moves: %1").arg(game.board().moveCount()),
            tr("Result: %1").arg(Names::outcome(outcomeForPeople(game)))};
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

QString CoachText::reviewedMove(const Review& review, int index) {
    const ReviewedMove& move = review.moves.at(index);
    return paragraph({Names::numberedMove(index, move.cell) + '.', judgement(move),
                      move.better ? tr("Better was %1.").arg(Names::place(*move.better)) : ""});
}

QString CoachText::keyMove(const Review& review) {
    return review.keyMove ? tr("The deciding move: %1").arg(reviewedMove(review, *review.keyMove))
                          : tr("No move lost the game or let a win go.");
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
