#include "app/speech/inquiry_text.h"

#include "app/speech/coach_text.h"
#include "app/speech/names.h"

#include <algorithm>
#include <span>

namespace tictactoe {

QStringList InquiryText::names() {
    return {tr("The best moves"), tr("A win by fours"),         tr("A win by threats"),
            tr("Every defence"),  tr("The most balanced move"), tr("The most balanced pair")};
}

QString InquiryText::list(Rules rules, const Analysis& analysis, std::size_t most) {
    QStringList items;
    for (const MoveValue& move :
         std::span(analysis.moves).first(std::min(most, analysis.moves.size()))) {
        const QString first = Names::place(rules, move.cell);
        items << (analysis.inquiry == Inquiry::BalancedPair
                      ? tr("%1, then %2").arg(first, Names::place(rules, move.line.back()))
                      : first) +
                     " (" + CoachText::spokenValue(move.outlook) + ')';
    }
    return items.join("; ");
}

QString InquiryText::lackOfRows(const Analysis& analysis) {
    const bool isFinal = analysis.maturity == Maturity::Final;
    if (!analysis.refuted.empty()) {
        return tr("Every defence that was tried loses.");
    }
    if (analysis.maturity == Maturity::Early) {
        return {};
    }
    switch (analysis.inquiry) {
    case Inquiry::WinByFours:
        return isFinal ? tr("There is no win by fours.") : tr("No win has been found yet.");
    case Inquiry::WinByThreats:
        return isFinal ? tr("No win by threats was found.") : tr("No win has been found yet.");
    case Inquiry::Defences:
        return isFinal ? tr("No threat was found that needs a defence.")
                       : tr("No threat has been found yet.");
    default:
        return tr("There is no such move.");
    }
}

QString InquiryText::result(Rules rules, const Analysis& analysis) {
    constexpr std::size_t mostDefencesSaid = 5;
    if (analysis.moves.empty()) {
        return lackOfRows(analysis);
    }
    const QString best = list(rules, analysis, 1);
    switch (analysis.inquiry) {
    case Inquiry::WinByFours:
        return tr("A win by fours: %1.").arg(best);
    case Inquiry::WinByThreats:
        return tr("A win by threats: %1.").arg(best);
    case Inquiry::Defences:
        return tr("Moves that lose: %1. Defences: %2. The best: %3.")
            .arg(QString::number(analysis.refuted.size()), QString::number(analysis.moves.size()),
                 list(rules, analysis, mostDefencesSaid));
    case Inquiry::BalancedMove:
    case Inquiry::BalancedPair:
        return tr("Most balanced: %1.").arg(best);
    case Inquiry::BestMoves:
        break;
    }
    return CoachText::bestMove(rules, analysis);
}

QString InquiryText::rows(Rules rules, const Analysis& analysis) {
    if (analysis.moves.empty()) {
        return {};
    }
    const QString all = list(rules, analysis, analysis.moves.size());
    switch (analysis.inquiry) {
    case Inquiry::BestMoves:
        return hasValues(analysis) ? tr("Best moves: %1.").arg(all) : result(rules, analysis);
    case Inquiry::Defences:
        return tr("Defences: %1.").arg(all);
    case Inquiry::BalancedMove:
    case Inquiry::BalancedPair:
        return tr("Most balanced: %1.").arg(all);
    default:
        return paragraph({result(rules, analysis),
                          tr("The line: %1.").arg(Names::places(rules, analysis.moves[0].line))});
    }
}

QString InquiryText::leftOut(Rules rules, const std::vector<Cell>& cells) {
    return cells.empty() ? QString() : tr("Left out: %1.").arg(Names::places(rules, cells));
}

void InquiryText::noteLeftOut(Annotations& notes, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        notes[cell].sign = Sign::Cross;
        notes[cell].spoken << tr("left out");
    }
}

} // namespace tictactoe
