// The steps of an opening that place no mark, and hints for any of its steps.
#include "app/activities/activity_stack.h"
#include "app/activities/playing.h"
#include "app/speech/names.h"
#include "app/speech/opening_text.h"

namespace tictactoe {

void Playing::decide(const OpeningAct& act) {
    const bool offersByItself = std::holds_alternative<Cell>(act) && play().isComputersTurn();
    context_.events.say(OpeningText::doing(play(), act));
    match_.play.decide(act);
    altered_ = true;
    // A computer's offers come all at once.
    if (offersByItself && play().prompt()->kind == Prompt::Kind::Offer) {
        return;
    }
    settle();
    if (!play().isComputersTurn()) {
        context_.events.say(situation());
    } else if (std::holds_alternative<Cell>(act)) {
        context_.events.say(OpeningText::offers(match_.rules(), play().opening().offers));
    }
}

void Playing::changeCount(int change) {
    if (const OfferCount changed{count_.value + change}; play().allows(changed)) {
        count_ = changed;
    }
    context_.events.mention(OpeningText::name(match_.rules(), count_));
}

void Playing::hintAtOpening() {
    const auto tell = [this, cost = context_.stack.noteHelp(true)](Answer answer) {
        if (play().prompt()->kind != Prompt::Kind::Offer) {
            answer.acts.resize(1);
        }
        QStringList names;
        hintedCells_.clear();
        for (const OpeningAct& act : answer.acts) {
            names << OpeningText::name(match_.rules(), act);
            if (const Cell* cell = std::get_if<Cell>(&act)) {
                hintedCells_.push_back(*cell);
            }
        }
        const QString words =
            hintedCells_.empty() ? names.front() : Names::places(match_.rules(), hintedCells_);
        context_.events.add(
            {.kind = hintedCells_.empty() ? Event::Kind::Told : Event::Kind::Suggested,
             .words = paragraph({tr("The coach's choice: %1.").arg(words),
                                 OpeningText::aim(*play().runningOpening()), cost}),
             .cell = hintedCells_.empty() ? Cell{} : hintedCells_.front()});
    };
    openingHint_.start(
        [opening = *play().runningOpening()](const Budget& budget) {
            Random random(0);
            return opening.played().rule->answer(opening, random, budget, maxStrength);
        },
        [this, tell](const Answer& answer) { inStep([tell, answer] { tell(answer); }); });
}

std::array<Button, 3> Playing::buttonsOfOpening() const {
    const Prompt& prompt = *play().prompt();
    if (prompt.kind == Prompt::Kind::NameCount) {
        return {{{Verb::FewerOffers, tr("Fewer")},
                 {Verb::MoreOffers, tr("More")},
                 {count_, OpeningText::name(match_.rules(), count_), true}}};
    }
    std::array<Button, 3> offered;
    offered.back() = {Verb::NewGame, tr("New game")};
    for (std::size_t index = 0; index < prompt.choices.size(); ++index) {
        offered.at(index) = {prompt.choices[index],
                             OpeningText::name(match_.rules(), prompt.choices[index])};
    }
    return offered;
}

} // namespace tictactoe
