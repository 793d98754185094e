#include "app/activities/coaching.h"

#include "app/speech/coach_text.h"
#include "app/speech/names.h"

namespace tictactoe {

std::optional<Tab> Coaching::tab() const {
    return context_.stack.top().parts().tabs ? tab_ : std::nullopt;
}

bool Coaching::perform(const Action& action) {
    if (const auto* show = std::get_if<action::ShowTab>(&action)) {
        tab_ = show->tab;
        return true;
    }
    const std::optional<Verb> verb = verbOf(action);
    return verb && performVerb(*verb);
}

bool Coaching::performVerb(Verb verb) {
    ActivityStack& stack = context_.stack;
    Coach& coach = context_.coach;
    switch (verb) {
    case Verb::Hint:
        coach.giveHint(stack.noteHelp(true));
        break;
    case Verb::ReadThreats:
        context_.events.say(
            paragraph({CoachText::threats(stack.top().match().board()), stack.noteHelp()}));
        break;
    case Verb::SwitchThreats:
        coach.showThreats(!coach.showsThreats());
        context_.events.say(coach.showsThreats()
                                ? paragraph({tr("Threats are shown."), stack.noteHelp()})
                                : tr("Threats are hidden."));
        break;
    case Verb::ReadAnalysis:
        coach.showsAnalysis() ? coach.readAnalysis() : switchAnalysis();
        break;
    case Verb::SwitchAnalysis:
        switchAnalysis();
        break;
    case Verb::DropPreview:
        coach.setPreview({});
        context_.events.say(stack.top().situation());
        break;
    case Verb::Review:
        review();
        break;
    case Verb::Retry:
    case Verb::NextMistake:
    case Verb::PreviousMistake:
        if (hasReview()) {
            verb == Verb::Retry ? context_.reviewer.retry()
                                : context_.reviewer.goToMistake(verb == Verb::NextMistake);
        }
        break;
    default:
        return false;
    }
    return true;
}

void Coaching::switchAnalysis() {
    tab_ = tab_ == Tab::Analysis ? std::nullopt : std::optional(Tab::Analysis);
    context_.events.say(tab_ ? tr("The analysis is on.") : tr("The analysis is off."));
}

void Coaching::review() {
    tab_ = Tab::Review;
    // The review of an unfinished game is analysis by another name.
    const bool hasMoves = context_.stack.top().match().study().lineEnd() != GameTree::root;
    context_.reviewer.show(hasMoves ? context_.stack.noteHelp() : QString());
}

// Starts one if there is none.
bool Coaching::hasReview() {
    const Reviewer& reviewer = context_.reviewer;
    const bool has = reviewer.isShown() && !reviewer.nodes().empty();
    if (!has && !reviewer.isReviewing()) {
        review();
    }
    return has;
}

// An analysis that is left open would be help in the next game. It stays only where the player
// keeps it on from one own game to the next, or goes on studying.
void Coaching::chooseTabFor(Start how) {
    const bool analysing = tab_ == Tab::Analysis;
    if (how == Start::Opened || how == Start::SetUp) {
        tab_ = analysing ? Tab::Analysis : Tab::Moves;
    } else if (how == Start::Watched) {
        tab_ = tab_ == Tab::Review || tab_ == Tab::Moves ? std::nullopt : tab_;
    } else if (how != Start::SettingUp && how != Start::SetUpCancelled) {
        const bool stays =
            how == Start::PlayedOn || (how == Start::New && lastOrigin_ == Origin::Played);
        tab_ = analysing && stays ? tab_ : std::nullopt;
    }
}

void Coaching::follow(const std::vector<Event>& events) {
    bool hasMoved = false;
    for (const Event& event : events) {
        hasMoved = hasMoved || event.kind == Event::Kind::Moved;
        if (event.kind == Event::Kind::Started) {
            chooseTabFor(event.start);
        }
    }
    const Activity& activity = context_.stack.top();
    lastOrigin_ = activity.match().origin;
    Coach& coach = context_.coach;
    coach.follow(activity.match(), activity.positionToCoach(), activity.runsByItself());
    const bool opensAnalysis = tab() == Tab::Analysis && !coach.showsAnalysis();
    coach.showAnalysis(tab() == Tab::Analysis);
    if (coach.showsAnalysis() || (coach.showsThreats() && activity.parts().tabs)) {
        const QString cost = context_.stack.noteHelp();
        context_.events.say(opensAnalysis ? cost : QString());
    }
    context_.reviewer.follow(hasMoved);
    if (tab() != Tab::Review) {
        context_.reviewer.hide();
    } else if (!context_.reviewer.isShown()) {
        review();
    }
}

} // namespace tictactoe
