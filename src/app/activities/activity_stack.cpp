#include "app/activities/activity_stack.h"

#include "app/activities/browsing.h"
#include "app/activities/exercising.h"
#include "app/activities/opening_lesson.h"
#include "app/activities/setting_up.h"
#include "app/activities/watching.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "app/storage/match_id.h"

namespace tictactoe {
namespace {

bool isSettingUp(const Activity& activity) {
    return qobject_cast<const SettingUp*>(&activity) != nullptr;
}

// Whether a person has put anything into it. The computer's first move is not enough.
bool isWorthBringingBack(const Match& match) {
    if (match.origin != Origin::Played || match.archived) {
        return match.origin != Origin::Puzzle && match.origin != Origin::Watched;
    }
    const int computersOpening = match.play.personsMark() == Mark::O ? 1 : 0;
    return match.tree().idLimit() > 1 + computersOpening || match.hasComment() ||
           match.play.result();
}

} // namespace

const Match* ActivityStack::ownGame() const {
    const bool has = !isEmpty() && activities_.front()->match().isResumable();
    return has ? &activities_.front()->match() : nullptr;
}

bool ActivityStack::canBringBack() const {
    const Match& shown = top().match();
    return givenUp_ && shown.origin == Origin::Played && !isWorthBringingBack(shown);
}

void ActivityStack::resume(const Match& match, bool waits) {
    activities_.push_back(new Playing(context_, match));
    top().setParent(this);
    if (!waits) {
        top().enter(Start::Resumed);
    }
}

bool ActivityStack::perform(const Action& action) {
    const std::optional<Verb> verb = verbOf(action);
    if (const auto* start = std::get_if<action::StartGame>(&action)) {
        startGame(*start);
    } else if (const auto* opening = std::get_if<action::Open>(&action)) {
        open(*opening);
    } else if (const auto* watch = std::get_if<action::Watch>(&action)) {
        makeRoom();
        setChoices(watch->choices);
        context_.watchPlan = watch->plan;
        push(new Watching(context_), Start::Watched);
    } else if (const auto* task = std::get_if<action::StartExercise>(&action)) {
        shelve();
        makeRoom();
        context_.events.say(task->remark);
        task->exercise.opening.rule == nullptr
            ? push(new Exercising(context_, *task->course, task->exercise), Start::Task)
            : push(new OpeningLesson(context_, *task->course, task->exercise), Start::Task);
    } else if (const auto* place = std::get_if<Place>(&action)) {
        goTo(*place);
    } else if (verb == Verb::ShowLibrary) {
        browse();
    } else if (verb == Verb::SetUp || (verb == Verb::ClearSetUp && !isSettingUp(top()))) {
        top().suspend();
        const Match& shown = top().match();
        const bool mayJoinStudy =
            shown.isStudy() && !shown.rules().isVariant() && shown.tree().idLimit() > 1;
        push(new SettingUp(context_, verb == Verb::SetUp ? shown.board() : Board(shown.rules()),
                           mayJoinStudy),
             Start::SettingUp);
    } else if (std::holds_alternative<action::AddSetUp>(action) && isSettingUp(top())) {
        pop(true);
        top().perform(action);
        top().enter(Start::SetUp);
    } else if (verb == Verb::Leave) {
        leave();
    } else if (verb == Verb::BringGameBack) {
        bringBack();
    } else {
        return false;
    }
    return true;
}

void ActivityStack::startGame(const action::StartGame& start) {
    if (start.series) {
        context_.store.update([series = *start.series](StoredData& data) { data.series = series; });
    }
    MatchTerms terms = start.choices.terms();
    terms.seats = start.choices.twoPlayers ? context_.store.data().series.nextSeats() : terms.seats;
    Match next(newMatchId(), terms);
    const Seat rival = start.choices.computer();
    if (!isEmpty() && !start.choices.twoPlayers && start.choices.rules == context_.choices.rules &&
        rival != context_.choices.computer()) {
        context_.events.say(Names::manner(rival, start.choices.rules));
    }
    // The lowest, which is the player's own game if there is one, is the one to bring back.
    while (!isEmpty()) {
        const Activity& left = top();
        pop();
        next.follow(left.match());
        if (!left.match().id.empty() && isWorthBringingBack(left.match())) {
            givenUp_ = left.match();
        }
    }
    setChoices(start.choices);
    push(std::move(next), Start::New);
}

void ActivityStack::open(const action::Open& opening) {
    if (!isEmpty() && isSettingUp(top())) {
        pop(opening.how == Start::SetUp);
    }
    if (!isEmpty() && top().match().id == opening.match.id) {
        // It is the same match, so the library does not hear that it was left.
        Activity& shown = top();
        shown.suspend();
        activities_.pop_back();
        shown.deleteLater();
        push(opening.how == Start::PlayedOn ? opening.match : shown.match(), opening.how);
        return;
    }
    if (!isEmpty() && (opening.how == Start::PlayedOn || opening.how == Start::SetUp)) {
        // The position may be the game's own, to be analysed at leisure.
        top().match_.ledger.noteHelp(top().match().play);
        top().altered_ = true;
    }
    shelved_.reset();
    // From now on the opened one is the latest version.
    if (givenUp_ && givenUp_->id == opening.match.id) {
        givenUp_.reset();
    }
    makeRoom();
    if (const Match* own = ownGame(); own != nullptr && own->id == opening.match.id) {
        watched_.reset();
        top().enter(Start::Resumed);
    } else {
        push(opening.match, opening.how);
    }
}

void ActivityStack::leave() {
    const bool cancelsSetUp = isSettingUp(top());
    if (!cancelsSetUp) {
        shelve();
    }
    if (watched_ && !cancelsSetUp) {
        makeRoom();
        push(new Watching(context_, watched_), Start::BroughtBack);
        return;
    }
    if (!hasGameWaiting()) {
        startGame({context_.choices});
        return;
    }
    pop();
    if (!cancelsSetUp) {
        setChoices(context_.choices.fitting(top().match().play));
    }
    top().enter(cancelsSetUp ? Start::SetUpCancelled : Start::Resumed);
}

// Lessons and puzzles arrive by themselves, once they are read.
void ActivityStack::goTo(Place place) {
    const bool isThere = top().place() == place;
    if (place == Place::Library && !isThere && shelved_) {
        open({*std::exchange(shelved_, std::nullopt)});
    } else if (place == Place::Library) {
        browse();
    } else if (!isThere) {
        if (isSettingUp(top())) {
            pop();
        }
        top().place() == Place::Play ? top().enter(Start::SetUpCancelled) : leave();
    }
}

void ActivityStack::browse() {
    shelved_.reset();
    if (top().parts().board) {
        makeRoom();
        push(new Browsing(context_), Start::Browsing);
    }
}

void ActivityStack::shelve() {
    if (!isEmpty() && top().place() == Place::Library && !top().match().id.empty()) {
        shelved_ = top().match();
    }
}

void ActivityStack::bringBack() {
    if (std::optional<Match> match = std::exchange(givenUp_, std::nullopt)) {
        // It may be the same study, which must not come back a second time as it was before.
        shelved_.reset();
        if (match->origin == Origin::Played && !match->archived) {
            while (!isEmpty()) {
                pop();
            }
            setChoices(context_.choices.fitting(match->play));
        }
        makeRoom();
        push(std::move(*match), Start::BroughtBack);
    }
}

void ActivityStack::setChoices(const Choices& choices) {
    if (std::exchange(context_.choices, choices) != choices) {
        context_.store.update([choices](StoredData& data) { data.choices = choices; });
    }
}

void ActivityStack::push(Match match, Start how) {
    push(match.play.frontier() ? new Playing(context_, std::move(match))
                               : new Studying(context_, std::move(match)),
         how);
}

void ActivityStack::push(Activity* activity, Start how) {
    if (activity->place() == Place::Play) {
        watched_.reset();
    }
    activity->setParent(this);
    activities_.push_back(activity);
    activity->enter(how);
}

void ActivityStack::makeRoom() {
    while (hasGameWaiting() || (!isEmpty() && ownGame() == nullptr)) {
        const auto* watching = qobject_cast<const Watching*>(&top());
        pop();
        if (watching != nullptr) {
            watched_ = watching->series();
        }
    }
    if (!isEmpty()) {
        top().suspend();
    }
}

void ActivityStack::pop(bool isFinished) {
    Activity& activity = top();
    if (!isFinished) {
        activity.keepDraft();
    }
    release(activity);
    activities_.pop_back();
    activity.deleteLater();
}

void ActivityStack::replaceMatch(Activity& activity, Match match, Start how) {
    release(activity);
    activity.match_ = std::move(match);
    activity.enter(how);
}

void ActivityStack::release(Activity& activity) {
    activity.suspend();
    const Match& match = activity.match();
    const std::optional<Rival> rival = match.ledger.forfeitedStreak(match.play);
    if (rival && context_.store.data().scores.streak(*rival).current > 0) {
        context_.events.say(tr("The computer was about to win, so your streak has ended."));
    }
    if (std::exchange(activity.altered_, false)) {
        context_.library.keep(match);
    }
    context_.library.leave(match);
    emit left(match);
}

QString ActivityStack::noteHelp(bool isHint) {
    const Match& shown = top().match();
    const bool costs = shown.ledger.helpWouldCost(shown.play);
    for (Activity* activity : activities_) {
        Ledger& ledger = activity->match_.ledger;
        const Ledger before = ledger;
        if (activity != &top()) {
            ledger.noteHelpWith(activity->match().play, shown.board());
        } else {
            isHint ? ledger.noteHint(shown.play) : ledger.noteHelp(shown.play);
        }
        activity->altered_ = activity->altered_ || ledger != before;
        if (ledger.assisted && !before.assisted) {
            activity->noteHelp();
        }
    }
    return costs ? Sentences::costOfHelp() : QString();
}

void ActivityStack::store(bool all) {
    for (Activity* activity : activities_) {
        if (all) {
            activity->keepDraft();
        }
        if (Match& match = activity->match_;
            match.origin == Origin::Played && !match.archived && match.ownName.empty()) {
            match.ownName = context_.store.data().preferences.name.simplified().toStdString();
        }
        if (std::exchange(activity->altered_, false) ||
            (all && activity->match().play.clockRuns())) {
            context_.library.keep(activity->match());
        }
    }
}

} // namespace tictactoe
