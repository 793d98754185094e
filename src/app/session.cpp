#include "app/session.h"

#include "app/seats/outside_mover.h"
#include "app/speech/names.h"
#include "app/storage/match_id.h"
#include "core/match/match_record.h"

#include <QThread>

namespace tictactoe {

Session::Session(Store& sharedStore, std::uint64_t seed, Pacing pacing, PlayerFactory factory)
    : store(sharedStore), random(seed), learner(store), library(store), finder(store, library),
      soundtrack(store), coach(events),
      reviewer(events, [this]() -> const Match& { return match(); }), progress(store),
      lessons(events, progress), puzzles(events, progress, store, library, Random(seed + 1)),
      factory_(std::move(factory)), context_{store,
                                             library,
                                             finder,
                                             learner,
                                             events,
                                             stack_,
                                             coach,
                                             reviewer,
                                             progress,
                                             lessons,
                                             puzzles,
                                             [this](Action action) { send(std::move(action)); },
                                             [this](const Seat& seat, Rules rules) {
                                                 return moverFor(seat, rules);
                                             },
                                             Random(random.next()),
                                             pacing},
      stack_(context_), coaching_(context_) {
    connect(&events, &EventQueue::ending, this, [this](const std::vector<Event>& soFar) {
        applyLook();
        coaching_.follow(soFar);
        stack_.store();
    });
    connect(&events, &EventQueue::ended, this, &Session::publish);
    connect(&stack_, &ActivityStack::left, this, &Session::left);
    connect(&reviewer, &Reviewer::jumpWanted, this, [this](NodeId node, const QString& words) {
        send(action::GoTo{node, words});
    });
    connect(&reviewer, &Reviewer::judged, this,
            [this](const std::vector<std::pair<NodeId, std::string>>& moves) {
                send(action::Judge{moves});
            });
    connect(&finder, &GameFinder::answered, this, [this] {
        if (tab() == Tab::Explorer) {
            emit changed();
        }
    });
    for (Course* course : std::initializer_list<Course*>{&lessons, &puzzles}) {
        connect(course, &Course::exerciseChosen, this,
                [this, course](const Exercise& exercise, const QString& remark) {
                    send(action::StartExercise{course, exercise, remark});
                });
    }
    const auto showStored = [this] {
        applyPreferences();
        // A step shows all its changes when it ends.
        if (!events.isWorking() && !stack_.isEmpty()) {
            emit changed();
        }
    };
    connect(&store, &Store::changed, this, showStored);
    connect(&progress, &ProgressStore::changed, this, showStored);
    applyPreferences();
}

void Session::begin(const RequestedChoices& request, std::optional<GameTree> given) {
    const Choices stored = store.data().choices;
    const std::optional<Match> resumed = library.resume([&](const Match& match) {
        const Choices own = stored.fitting(match.play);
        return request.over(own).matchup() == own.matchup() &&
               request.over(own).engine == own.engine;
    });
    // The options hold for this run, and are stored only once the player changes a choice.
    context_.choices = resumed ? request.over(stored).fitting(resumed->play) : request.over(stored);
    events.run([&] {
        if (resumed) {
            stack_.resume(*resumed, given.has_value());
        }
        if (given) {
            stack_.perform(action::Open{MatchRecord::opened(newMatchId(), std::move(*given))});
        } else if (!resumed) {
            stack_.perform(action::StartGame{context_.choices});
        }
    });
}

bool Session::isBusy() const {
    return activity().awaitsAnswer() || coach.isBusy() || reviewer.isBusy() || lessons.isBusy() ||
           puzzles.isBusy() || finder.isBusy();
}

Action Session::meaningOf(const Action& action) const {
    const std::optional<Verb> verb = verbOf(action);
    // A move among marks that were never played would be a surprise.
    if (!coach.preview().empty() &&
        (verb == Verb::Back || std::holds_alternative<action::ChooseCell>(action) ||
         std::holds_alternative<action::ChooseSquare>(action))) {
        return Verb::DropPreview;
    }
    if (verb == Verb::Undo && resetWasLastAction_) {
        return Verb::UndoReset;
    }
    if (verb == Verb::Undo && stack_.canBringBack()) {
        return Verb::BringGameBack;
    }
    return activity().meaningOf(action);
}

bool Session::allows(const Action& action) const {
    return !activity().objectionTo(meaningOf(action));
}

std::optional<Question> Session::questionBefore(const Action& action) const {
    const Action meaning = meaningOf(action);
    const Match* own = ownGame();
    if (std::holds_alternative<action::StartGame>(meaning) && own != nullptr && own->isLong()) {
        return Question{tr("This game is not finished. Do you want to leave it?"),
                        tr("Leave the game")};
    }
    return allows(action) ? activity().questionBefore(meaning) : std::nullopt;
}

void Session::send(Action action) {
    events.run([this, wish = std::move(action)] { perform(wish); });
}

void Session::perform(const Action& wish) {
    Activity& present = stack_.top();
    const bool inTime = present.runClock();
    const Action action = meaningOf(wish);
    const bool isAside = verbOf(action) == Verb::Hold ||
                         std::holds_alternative<action::ShowTab>(action) ||
                         std::holds_alternative<action::Judge>(action);
    resetWasLastAction_ = resetWasLastAction_ && isAside;
    if (!inTime && (verbOf(wish) || std::holds_alternative<action::ChooseCell>(wish))) {
        return;
    }
    if (const std::optional<QString> objection = present.objectionTo(action)) {
        events.say(*objection);
        return;
    }
    // The player has turned to something else than the exercises that are being looked for.
    if (leavesActivity(action) || std::holds_alternative<action::ChooseCell>(action)) {
        dropRequests();
    }
    if (!performOwn(action) && !stack_.perform(action) && !coaching_.perform(action)) {
        present.perform(action);
    }
}

bool Session::performOwn(const Action& action) {
    const std::optional<Verb> verb = verbOf(action);
    const auto* place = std::get_if<Place>(&action);
    if (const auto* reset = std::get_if<action::ResetScores>(&action)) {
        resetScores(reset->everywhere);
    } else if (verb == Verb::UndoReset) {
        library.undoReset();
        events.say(tr("The scores and streaks are back."));
    } else if (verb == Verb::RepeatTask) {
        events.mention(activity().briefing());
    } else if (verb == Verb::DailyPuzzle) {
        puzzles.openDaily();
    } else if (place != nullptr && (*place == Place::Lessons || *place == Place::Puzzles)) {
        *place == Place::Lessons ? lessons.open() : puzzles.open();
    } else {
        return false;
    }
    return true;
}

void Session::dropRequests() {
    lessons.dropRequest();
    puzzles.dropRequest();
    finder.cancelOpening();
}

// The series that is on show goes with either.
void Session::resetScores(bool everywhere) {
    library.resetScores(everywhere ? std::nullopt : std::optional(choices().rules),
                        everywhere || choices().twoPlayers);
    resetWasLastAction_ = true;
    events.say(paragraph({everywhere ? tr("All scores and streaks are zero.")
                                     : tr("The scores and streaks of this board are zero."),
                          tr("Undo brings them back.")}));
}

void Session::prepareToQuit() {
    events.run([this] {
        stack_.top().runClock();
        stack_.store(true);
    });
}

void Session::publish(const std::vector<Event>& stepsEvents) {
    if (stepsEvents.size() != 1 || stepsEvents.front().kind != Event::Kind::Ticked) {
        emit changed();
    }
    for (const Event& event : stepsEvents) {
        emit happened(event);
        soundtrack.play(event, match().rules());
    }
    narrator.tell(stepsEvents);
}

void Session::applyPreferences() {
    const Preferences& preferences = store.data().preferences;
    Names::cellStyle() = {preferences.rowsAndColumns, preferences.briefSpeech,
                          preferences.spellLetters};
    coach.analyst().setTerms(
        {.program = pathOfEngine(preferences.analyst),
         .programsTime = std::chrono::seconds(preferences.engineAnalysisSeconds),
         .lines = preferences.analysisLines,
         .threads = std::max(thinking().threads, QThread::idealThreadCount() - 1),
         .memoryBytes = static_cast<std::uint64_t>(preferences.analysisMegabytes) << 20U});
    applyLook();
}

void Session::applyLook() {
    showStones(!stack_.isEmpty() && activity().parts().board &&
               wantsStones(store.data().preferences, match().rules()));
}

Thinking Session::thinking() const {
    const Preferences& preferences = store.data().preferences;
    return {preferences.everyCore ? QThread::idealThreadCount() : 1, preferences.pondering};
}

QString Session::pathOfEngine(const QString& name) const {
    const auto found = store.data().engines.find(name);
    return found == store.data().engines.end() ? QString() : found->second;
}

std::unique_ptr<Mover> Session::moverFor(const Seat& seat, Rules rules) {
    if (seat.kind == Seat::Kind::Outside) {
        const QString name = QString::fromStdString(seat.name);
        return std::make_unique<OutsideMover>(name, pathOfEngine(name));
    }
    auto mover = std::make_unique<BuiltInMover>(
        [this](const Rival& rival) { return playerFor(rival); },
        Rival::make(rules, seat.opponent, seat.strength), [this] { return thinking(); });
    if (seat.opponent == Opponent::Learner) {
        QObject::connect(&learner, &LearnerStore::changed, mover.get(), &BuiltInMover::renew);
    }
    return mover;
}

std::unique_ptr<Player> Session::playerFor(const Rival& rival) {
    if (factory_) {
        return factory_(rival);
    }
    if (rival.opponent == Opponent::Learner) {
        return learner.player(rival.rules);
    }
    return makePlayer(rival.opponent, rival.strength == 0 ? maxStrength : rival.strength);
}

} // namespace tictactoe
