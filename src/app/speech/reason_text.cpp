#include "app/speech/reason_text.h"

#include "app/speech/names.h"

namespace tictactoe {

QString ReasonText::of(Rules rules, const Hint& hint) {
    const QString own = Names::mark(hint.mover);
    const QString rival = Names::mark(other(hint.mover));
    const QString lines = Names::along(rules, hint.lines);
    switch (hint.reason) {
    case Reason::Wins:
        return tr("That wins %1.").arg(lines);
    case Reason::Blocks:
        return withCapital(tr("That stops %1 from winning %2.").arg(rival, lines));
    case Reason::MakesFork:
        return (isOpenThree(rules, hint.lines)
                    ? tr("That makes an open four %1, and %2 can block only one end.")
                    : tr("That makes a fork: two ways to win, %1. %2 can block only one."))
            .arg(lines, rival);
    case Reason::Traps:
        return tr("That makes a four %1, and X may not block it.").arg(lines);
    case Reason::FourAndThree:
        return tr("That makes a four %1 and an open three %2. While %3 blocks the four, the three "
                  "stays open.")
            .arg(Names::along(rules, std::vector{hint.lines[0]}),
                 Names::along(rules, std::vector{hint.lines[1]}), rival);
    case Reason::Chain:
        return chain(rules, hint);
    case Reason::TwoThrees:
        return tr("That makes two open threes at once, %1. %2 cannot stop both.").arg(lines, rival);
    case Reason::ForcedWin:
        return tr("That wins within %n move(s), whatever %1 does.", nullptr,
                  hint.outlook.movesToEnd())
            .arg(rival);
    case Reason::StopsFork:
        return (isOpenThree(rules, hint.lines) ? tr("That stops %1's open three %2.")
                                               : tr("That stops %1 from making a fork %2."))
            .arg(rival, lines);
    case Reason::StopsChain:
        return tr("That breaks the chain of threats that %1 could start %2.")
            .arg(rival, Names::at(rules, hint.sequel.front()));
    case Reason::Forces:
        return tr("That threatens to win %1, so %2 has to block.").arg(lines, rival);
    case Reason::ThreatensFork:
        return (isOpenThree(rules, hint.lines) ? tr("That makes an open three %1.")
                                               : tr("That prepares a fork %1."))
            .arg(lines);
    case Reason::Builds:
        return withCapital(tr("That adds to %1's marks %2.").arg(own, lines));
    case Reason::Hinders:
        return withCapital(tr("That gets in %1's way %2.").arg(rival, lines));
    case Reason::HasRoom:
        return tr("From there, a line can grow in %n direction(s).", nullptr,
                  static_cast<int>(hint.lines.size()));
    case Reason::Fills:
        break;
    default:
        return inVariant(rules, hint);
    }
    return tr("No line can be finished through that cell any more.");
}

QString ReasonText::inVariant(Rules rules, const Hint& hint) {
    const QString own = Names::mark(hint.mover);
    const QString rival = Names::mark(other(hint.mover));
    const QString lines = Names::along(rules, hint.lines);
    const QString region = Names::onRegion(hint.region);
    switch (hint.reason) {
    case Reason::LeavesNoSafeMove:
        return tr("Then every free cell gives %1 three in a row.").arg(rival);
    case Reason::Outlasts:
        return tr("That makes two %1. The mark in the way goes next, so %2 cannot stop the third.")
            .arg(lines, rival);
    case Reason::TakesRegion:
        return tr("That makes three in a row %1, and takes that board.").arg(region);
    case Reason::SavesRegion:
        return tr("That blocks the two that %1 has in a row %2.").arg(rival, region);
    case Reason::SendsSafely:
        return tr("Then %1 must play %2, and cannot take that board yet.").arg(rival, region);
    case Reason::Sends:
        return tr("Then %1 must play %2.").arg(rival, region);
    case Reason::FreesChoice:
        return tr("Then %1 may choose any open board.").arg(rival);
    case Reason::KeepsClear:
        return tr("That makes no line, and leaves %1 %n safe cell(s).", nullptr, hint.safeCells)
            .arg(own);
    case Reason::MakesOwnLine:
        return tr("That makes three in a row %1, which loses.").arg(lines);
    default:
        return tr("That ends the game in a draw.");
    }
}

QString ReasonText::chain(Rules rules, const Hint& hint) {
    const QString rival = Names::mark(other(hint.mover));
    if (rules.lineLength() == 5) {
        return tr("That starts a chain of fours. %1 has to block each one, and cannot stop the "
                  "last.")
            .arg(rival);
    }
    return (hint.sequel.size() == 5 ? tr("That makes %1 block, and then comes a fork.")
                                    : tr("That starts a chain of threats. %1 has to block each "
                                         "one, and cannot stop the last."))
        .arg(rival);
}

QString ReasonText::certainty(const Hint& hint) {
    if (hint.reason == Reason::MakesOwnLine) {
        return tr("So does every other move.");
    }
    if (hint.outlook.isProved(Result::Loss)) {
        return hint.lastsLongest ? tr("The game is lost, but this holds out longest.")
                                 : tr("The game is lost, but this seems to resist best.");
    }
    if (hint.isAttack() || hint.reason == Reason::Blocks || hint.reason == Reason::EndsInDraw) {
        return {};
    }
    if (hint.isOnlySafe) {
        return tr("Every other move loses.");
    }
    return hint.outlook.proof ? tr("It keeps the draw.")
                              : tr("It looks best, but nothing is proved.");
}

QString ReasonText::hint(Rules rules, const Hint& hint) {
    return paragraph(
        {tr("Play %1.").arg(Names::at(rules, hint.cell)), of(rules, hint), certainty(hint)});
}

QString ReasonText::reply(Rules rules, const Hint& hint) {
    return paragraph(
        {tr("Then %1 can play %2.").arg(Names::mark(hint.mover), Names::at(rules, hint.cell)),
         of(rules, hint)});
}

std::vector<Trace> tracesOf(const Hint& hint) {
    std::vector<Trace> traces;
    traces.reserve(hint.lines.size());
    for (const Line& line : hint.lines) {
        traces.push_back({line, hint.isDefence() ? other(hint.mover) : hint.mover});
    }
    return traces;
}

} // namespace tictactoe
