#include "app/speech/opening_text.h"

#include "app/speech/names.h"
#include "core/opening/renju_openings.h"
#include "core/rules/positions.h"

#include <map>

namespace tictactoe {

QString OpeningText::actor(const Play& play) {
    const Seat& player = play.seat(play.actor());
    if (player.isPerson() && player.name.empty()) {
        return (play.actor() == Mark::X) != play.isSwapped() ? tr("The first player")
                                                             : tr("The second player");
    }
    return play.personsMark() && player.kind == Seat::Kind::BuiltIn ? tr("The computer")
                                                                    : Names::seat(player);
}

QString OpeningText::within(Rules rules, int reach) {
    const int middle = rules.size() / 2;
    if (reach == 0) {
        return Names::at(rules, {middle, middle});
    }
    // Books count their rows from the bottom.
    const int rise = Names::hasBookNames(rules) ? reach : -reach;
    return tr("within the central %1×%1 (%2 to %3)")
        .arg(2 * reach + 1)
        .arg(Names::place(rules, {middle + rise, middle - reach}),
             Names::place(rules, {middle - rise, middle + reach}));
}

QString OpeningText::turn(const Play& play) {
    const Opening& opening = *play.runningOpening();
    const Prompt& prompt = *opening.prompt();
    const bool isYours = play.personsMark() == play.actor();
    const QString who = actor(play);
    const QString offer = QString::number(opening.played().offers.size() + 1);
    const QString count = QString::number(prompt.count);
    switch (prompt.kind) {
    case Prompt::Kind::Choose:
        return isYours ? tr("Choose your side.") : tr("%1 chooses a side.").arg(who);
    case Prompt::Kind::NameCount:
        return isYours ? tr("Name how many fifth moves X must offer.")
                       : tr("%1 names how many fifth moves X must offer.").arg(who);
    case Prompt::Kind::Offer:
        return isYours ? tr("Offer fifth move %1 of %2.").arg(offer, count)
                       : tr("%1 offers fifth move %2 of %3.").arg(who, offer, count);
    case Prompt::Kind::Keep:
        return isYours ? tr("Keep one of the fifth moves.")
                       : tr("%1 keeps one of the fifth moves.").arg(who);
    case Prompt::Kind::Place:
        break;
    }
    const QString mark = Names::content(opening.board().toMove());
    if (prompt.reach == Prompt::anywhere) {
        return isYours ? tr("Place an %1.").arg(mark) : tr("%1 places an %2.").arg(who, mark);
    }
    const QString where = within(play.rules(), prompt.reach);
    return isYours ? tr("Place an %1 %2.").arg(mark, where)
                   : tr("%1 places an %2 %3.").arg(who, mark, where);
}

QString OpeningText::keysForSides(const Opening& opening) {
    const OpeningChoice last = opening.prompt()->choices.back();
    if (last == OpeningChoice::AddTwo) {
        return tr("Press 1 to take X, 2 to take O and move next, or 3 to add two marks and let the "
                  "other player choose.");
    }
    if (last == OpeningChoice::OfferTen) {
        return tr("Press 1 to take X and move next, 2 to take O, or 3 to stay X and offer ten "
                  "fifth moves.");
    }
    if (const int count = opening.played().count; count > 1) {
        return tr("Press 1 to take X and offer %n fifth move(s), or 2 to take O and keep one of "
                  "them.",
                  nullptr, count);
    }
    return opening.board().toMove() == Mark::X
               ? tr("Press 1 to take X and move next, or 2 to take O.")
               : tr("Press 1 to take X, or 2 to take O and move next.");
}

QString OpeningText::task(const Opening& opening) {
    const Prompt& prompt = *opening.prompt();
    if (prompt.kind == Prompt::Kind::Choose) {
        return keysForSides(opening);
    }
    if (prompt.kind == Prompt::Kind::NameCount) {
        return tr("Press a digit from 1 to %1; the other player then chooses a side.")
            .arg(prompt.count);
    }
    const std::map<std::string_view, QString> remarks = {
        {"", offers(opening.board().rules(), opening.played().offers)},
        {"swap2.three", tr("Swap2 starts with three marks: X, O and X. Make them fair, because the "
                           "other player then chooses a side.")},
        {"swap2.two", tr("Add an O and an X. The other player then chooses.")},
    };
    return remarks.at(prompt.remark);
}

QString OpeningText::offers(Rules rules, const std::vector<Cell>& cells) {
    return cells.empty() ? QString() : tr("Offered: %1.").arg(Names::places(rules, cells));
}

QString OpeningText::refusal(const Opening& opening, Cell cell) {
    const Rules rules = opening.board().rules();
    const QString named = Names::coordinates(rules, cell);
    switch (opening.faultOf(cell).value_or(OpeningFault::NotOffered)) {
    case OpeningFault::OutOfReach:
        return tr("This move must be played %1.").arg(within(rules, opening.prompt()->reach));
    case OpeningFault::OfferedAlready:
        return tr("%1 is offered already.").arg(named);
    case OpeningFault::MirrorsOffer:
        return tr("%1 mirrors %2, which is offered already. Each offer must give a different "
                  "position.")
            .arg(named, Names::place(rules, opening.offerMirroredBy(cell).value_or(cell)));
    case OpeningFault::NotOffered:
        break;
    }
    return paragraph(
        {tr("%1 is not among the offers.").arg(named), offers(rules, opening.played().offers)});
}

QString OpeningText::name(const OpeningRule& rule) {
    const std::map<std::string_view, QString> names = {{"swap2", tr("Swap2")},
                                                       {"taraguchi-10", tr("Taraguchi-10")},
                                                       {"soosorv-8", tr("Soosõrv-8")},
                                                       {"rif", tr("RIF")}};
    return names.at(rule.name());
}

QString OpeningText::name(Rules rules, const OpeningAct& act) {
    if (const auto* choice = std::get_if<OpeningChoice>(&act)) {
        return QStringList{tr("Take X"), tr("Take O"), tr("Add two marks"), tr("Offer ten")}.at(
            static_cast<int>(*choice));
    }
    const auto* count = std::get_if<OfferCount>(&act);
    return count != nullptr ? tr("%n fifth move(s)", nullptr, count->value)
                            : Names::place(rules, std::get<Cell>(act));
}

QString OpeningText::pattern(const Game& game) {
    const Board& board = game.board();
    const std::optional<int> index =
        board.moveCount() == 3 && game.setUpCount() == 0 && wasPlayedInTurns(board)
            ? renjuOpeningOf(board.rules(), board.moves())
            : std::nullopt;
    if (!index) {
        return {};
    }
    //: The Japanese names of renju's 13 direct and 13 indirect openings, with commas between them.
    const QString names = tr("Kansei,Keigetsu,Sosei,Kagetsu,Zangetsu,Ugetsu,Kinsei,Shogetsu,"
                             "Kyugetsu,Shingetsu,Zuisei,Sangetsu,Yusei,Chosei,Kyogetsu,Kosei,"
                             "Suigetsu,Ryusei,Ungetsu,Hogetsu,Rangetsu,Gingetsu,Myojo,Shagetsu,"
                             "Meigetsu,Suisei");
    return (*index < renjuOpeningsOfEachKind ? tr("This is direct opening %1, %2.")
                                             : tr("This is indirect opening %1, %2."))
        .arg(*index % renjuOpeningsOfEachKind + 1)
        .arg(names.section(',', *index, *index));
}

QString OpeningText::aim(const Opening& opening) {
    switch (opening.prompt()->kind) {
    case Prompt::Kind::Choose:
        return tr("That should leave you better off when the opening is over.");
    case Prompt::Kind::Offer:
        return tr("The other player will keep the weakest offer, so each must be strong.");
    case Prompt::Kind::Keep:
        return tr("It looks the weakest of the offers.");
    default:
        return opening.awaitsSwap()
                   ? tr("The sides may still be swapped, so the aim is an even position.")
                   : tr("The sides are settled, so the aim is the strongest move.");
    }
}

QString OpeningText::doing(const Play& play, const OpeningAct& act) {
    const bool byYou = play.personsMark() == play.actor();
    if (const auto* count = std::get_if<OfferCount>(&act)) {
        return byYou
                   ? tr("You name the number %1.").arg(count->value)
                   : tr("%1 names the number %2.").arg(actor(play), QString::number(count->value));
    }
    const auto* choice = std::get_if<OpeningChoice>(&act);
    if (choice == nullptr) {
        const bool keeps = play.prompt()->kind == Prompt::Kind::Keep && !byYou;
        return keeps ? tr("%1 has chosen the fifth move.").arg(actor(play)) : QString();
    }
    if (*choice == OpeningChoice::AddTwo) {
        return byYou ? QString() : tr("%1 adds two marks.").arg(actor(play));
    }
    if (*choice == OpeningChoice::OfferTen) {
        return byYou ? QString() : tr("%1 offers ten fifth moves.").arg(actor(play));
    }
    const Mark taken = *choice == OpeningChoice::TakeX ? Mark::X : Mark::O;
    const Mark yours = byYou ? taken : other(taken);
    return paragraph({byYou ? "" : tr("%1 takes %2.").arg(actor(play), Names::mark(taken)),
                      play.personsMark() ? tr("You play %1.").arg(Names::mark(yours)) : ""});
}

QString OpeningText::past(const OpeningAct& act, bool byFirstPlayer) {
    if (const auto* count = std::get_if<OfferCount>(&act)) {
        return tr("O named the number %1.").arg(count->value);
    }
    const auto* choice = std::get_if<OpeningChoice>(&act);
    switch (choice == nullptr ? OpeningChoice::Unstated : *choice) {
    case OpeningChoice::AddTwo:
        return tr("The second player added two marks.");
    case OpeningChoice::OfferTen:
        return tr("X chose to offer ten fifth moves.");
    case OpeningChoice::Unstated:
        return {};
    default:
        return (byFirstPlayer ? tr("The first player took %1.") : tr("The second player took %1."))
            .arg(Names::mark(*choice == OpeningChoice::TakeX ? Mark::X : Mark::O));
    }
}

} // namespace tictactoe
