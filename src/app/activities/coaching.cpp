#include "app/activities/coaching.h"

#include "app/speech/coach_text.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"

namespace tictactoe {

std::optional<Tab> Coaching::tab() const {
    return context_.stack.top().parts().tabs ? tab_ : std::nullopt;
}

bool Coaching::perform(const Action& action) {
    if (const auto* show = std::get_if<action::ShowTab>(&action)) {
        tab_ = show->tab;
        return true;
    }
    if (const auto* instead = std::get_if<action::TryInstead>(&action)) {
        context_.reviewer.retry(false);
        context_.send(action::ChooseCell{instead->cell});
        return true;
    }
    if (const auto* inquiry = std::get_if<Inquiry>(&action)) {
        context_.coach.inquire(*inquiry);
        return true;
    }
    if (const auto* left = std::get_if<action::LeaveOut>(&action)) {
        context_.coach.leaveOutOrTakeBack(left->cell);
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
    case Verb::StopAnalysis:
        coach.stopOrGoOn();
        break;
    case Verb::SwitchExplorer:
        tab_ = tab_ == Tab::Explorer ? std::nullopt : std::optional(Tab::Explorer);
        context_.events.say(tab_ ? tr("The explorer is on.") : tr("The explorer is off."));
        break;
    case Verb::DropPreview:
        coach.setPreview({});
        context_.events.say(stack.top().situation());
        break;
    case Verb::ShowLine:
    case Verb::LineBack:
        stepAlongLine(verb == Verb::ShowLine ? 1 : -1);
        break;
    case Verb::SeeWhy:
        tab_.reset();
        context_.reviewer.show(Reviewer::View::Why, stack.noteHelp());
        break;
    case Verb::Review:
        review();
        break;
    case Verb::Retry:
    case Verb::NextMistake:
    case Verb::PreviousMistake:
        coach.setPreview({});
        if (hasReview()) {
            // The other mistakes are for the whole review.
            if (verb != Verb::Retry && tab_ != Tab::Review) {
                review();
                break;
            }
            verb == Verb::Retry ? context_.reviewer.retry()
                                : context_.reviewer.goToMistake(verb == Verb::NextMistake);
        }
        break;
    default:
        return false;
    }
    return true;
}

// After its last move, the line is taken off the board.
void Coaching::stepAlongLine(int moves) {
    const Activity& activity = context_.stack.top();
    std::vector<Cell> line = activity.lineToShow();
    const int length = static_cast<int>(line.size());
    line.resize((activity.movesShownOfLine() + moves) % (length + 1));
    context_.coach.setPreview(line);
    if (line.empty()) {
        context_.events.say(tr("Back at the position itself."));
        return;
    }
    const Board& board = activity.match().board();
    const Mark mover = line.size() % 2 == 1 ? board.toMove() : other(board.toMove());
    context_.events.add(
        {.kind = Event::Kind::Pointed,
         .words = paragraph(
             {tr("In this line: %1").arg(Sentences::move(board.rules(), line.back(), mover)),
              std::ssize(line) == length ? tr("The line ends here.") : QString()}),
         .cell = line.back()});
}

void Coaching::switchAnalysis() {
    tab_ = tab_ == Tab::Analysis ? std::nullopt : std::optional(Tab::Analysis);
    context_.events.say(tab_ ? tr("The analysis is on.") : tr("The analysis is off."));
}

void Coaching::review() {
    tab_ = Tab::Review;
    // The review of an unfinished game is analysis by another name.
    const bool hasMoves = context_.stack.top().match().study().lineEnd() != GameTree::root;
    context_.coach.setPreview({});
    context_.reviewer.show(Reviewer::View::Whole, hasMoves ? context_.stack.noteHelp() : QString());
}

// Starts one if there is none.
bool Coaching::hasReview() {
    const Reviewer& reviewer = context_.reviewer;
    const bool has = reviewer.view() != Reviewer::View::Hidden && !reviewer.nodes().empty();
    if (!has && !reviewer.isReviewing()) {
        review();
    }
    return has;
}

// An analysis that is left open would be help in the next game. It stays only where the player
// keeps it on from one own game to the next, or goes on studying.
void Coaching::chooseTabFor(Start how) {
    const bool analysing = tab_ == Tab::Analysis;
    if (how == Start::Explored || (tab_ == Tab::Explorer && how == Start::Browsing)) {
        tab_ = Tab::Explorer;
    } else if (how == Start::Opened || how == Start::SetUp) {
        // The list may have been widened to all games meanwhile.
        const bool exploring = tab_ == Tab::Explorer && context_.finder.query().position;
        tab_ = analysing || exploring ? tab_ : Tab::Moves;
    } else if (how == Start::Watched) {
        tab_ = analysing ? tab_ : std::nullopt;
    } else if (how != Start::SettingUp && how != Start::SetUpCancelled) {
        const bool stays =
            how == Start::PlayedOn || (how == Start::New && lastOrigin_ == Origin::Played);
        tab_ = analysing && stays ? tab_ : std::nullopt;
    }
}

// Without a board, the list keeps to the position that was explored last.
void Coaching::followWithExplorer() {
    const Activity& activity = context_.stack.top();
    const bool explores = tab() == Tab::Explorer && canBeExplored(activity.match().rules());
    if (activity.parts().board) {
        context_.finder.setPosition(explores ? std::optional(activity.match().board())
                                             : std::nullopt);
    }
    context_.finder.setExplorerShown(explores);
    if (explores) {
        context_.events.say(context_.stack.noteHelp());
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
    followWithExplorer();
    context_.reviewer.follow(hasMoved);
    const bool showsWhole = context_.reviewer.view() == Reviewer::View::Whole;
    if (showsWhole != (tab() == Tab::Review)) {
        showsWhole ? context_.reviewer.hide() : review();
    }
}

} // namespace tictactoe
