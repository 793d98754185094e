#include "app/speech/opening_text.h"

#include "app/speech/names.h"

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

QString OpeningText::turn(const Play& play, const Prompt& prompt) {
    const QString mark = Names::content(play.study().game().board().toMove());
    if (play.personsMark() == play.actor()) {
        return prompt.choices.empty() ? tr("Place an %1.").arg(mark) : tr("Choose your side.");
    }
    return prompt.choices.empty() ? tr("%1 places an %2.").arg(actor(play), mark)
                                  : tr("%1 chooses a side.").arg(actor(play));
}

QString OpeningText::task(const Prompt& prompt) {
    const std::map<std::string_view, QString> tasks = {
        {"swap2.three", tr("Swap2 starts with three marks: X, O and X. Make them fair, because the "
                           "other player then chooses a side.")},
        {"swap2.choice", tr("Press 1 to take X, 2 to take O and move next, or 3 to add two marks "
                            "and let the other player choose.")},
        {"swap2.two", tr("Add an O and an X. The other player then chooses.")},
        {"swap2.last-choice", tr("Press 1 to take X, or 2 to take O and move next.")},
    };
    return prompt.step.empty() ? QString() : tasks.at(prompt.step);
}

QString OpeningText::name(const OpeningRule& rule) {
    const std::map<std::string_view, QString> names = {{"swap2", tr("Swap2")}};
    return names.at(rule.name());
}

QString OpeningText::name(OpeningChoice choice) {
    return QStringList{tr("Take X"), tr("Take O"), tr("Add two marks")}.at(
        static_cast<int>(choice));
}

QString OpeningText::choosing(const Play& play, OpeningChoice choice) {
    const bool byYou = play.personsMark() == play.actor();
    if (choice == OpeningChoice::AddTwo) {
        return byYou ? QString() : tr("%1 adds two marks.").arg(actor(play));
    }
    const Mark taken = choice == OpeningChoice::TakeX ? Mark::X : Mark::O;
    const Mark yours = byYou ? taken : other(taken);
    return paragraph({byYou ? "" : tr("%1 takes %2.").arg(actor(play), Names::mark(taken)),
                      play.personsMark() ? tr("You play %1.").arg(Names::mark(yours)) : ""});
}

} // namespace tictactoe
