#include "app/session.h"

#include "app/seats/outside_mover.h"
#include "app/speech/coach_text.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "core/players/levels.h"

#include <QThread>

namespace tictactoe {

Session::Session(Store& sharedStore, std::uint64_t seed, Pacing pacing, PlayerFactory factory)
    : store(sharedStore), random(seed), learner(store), library(store),
      controller([this](const Seat& seat, Rules rules) { return moverFor(seat, rules); },
                 random.next(), pacing),
      narrator(controller), coach(controller, narrator), reviewer(controller, narrator),
      watcher(controller), tutor(controller, narrator, pacing.refutation),
      course(tutor, narrator, store, library, Random(random.next())),
      soundtrack(controller, tutor, store), aftermath_(*this), factory_(std::move(factory)) {
    narrator.remarkOnNode = [this](NodeId node) { return reviewer.remarkOn(node); };
    narrator.remarkOnReply = [this] {
        const Board& board = controller.board();
        const QString threats =
            store.data().preferences.threatWarnings && controller.match().personsMark()
                ? CoachText::threatsBy(board, other(board.toMove()))
                : QString();
        return threats.isEmpty() ? threats : paragraph({threats, coach.assist()});
    };
    QObject::connect(&controller, &GameController::started, &course, [this](Start how) {
        if (how != Start::Watched) {
            course.dropRequest();
        }
    });
    QObject::connect(&controller, &GameController::moved, &course,
                     [this](Cell /*cell*/, Mark /*mark*/, bool byComputer) {
                         if (!byComputer) {
                             course.dropRequest();
                         }
                     });
    connectStorage();
    applyPreferences();
}

void Session::begin(const RequestedChoices& request, std::optional<GameTree> given) {
    const Choices stored = store.data().choices;
    std::optional<Match> resumed = library.resume([&](const Match& match) {
        const Choices own = stored.fitting(match);
        return request.over(own).matchup() == own.matchup() &&
               request.over(own).engine == own.engine;
    });
    controller.begin(request.over(stored), std::move(resumed),
                     given ? std::optional(Match::opened(newMatchId(), std::move(*given)))
                           : std::nullopt);
}

std::vector<Seat> Session::computers(Rules rules) const {
    std::vector<Seat> seats;
    for (const Opponent opponent : allOpponents) {
        if (opponent == Opponent::Hard && !hardIsExact(rules)) {
            for (const Level& level : levels) {
                seats.push_back(Seat::builtIn(opponent, level.strength));
            }
        } else if (opponent != Opponent::Human) {
            seats.push_back(Seat::builtIn(opponent));
        }
    }
    for (const auto& [name, path] : store.data().engines) {
        seats.push_back(Seat::outside(name.toStdString()));
    }
    return seats;
}

void Session::connectStorage() {
    QObject::connect(&controller, &GameController::altered, &narrator,
                     [this](const Match& match) { library.keep(match); });
    QObject::connect(&controller, &GameController::left, &narrator, [this](const Match& match) {
        const std::optional<Rival> rival = match.forfeitsStreak();
        if (rival && store.data().scores.streak(*rival).current > 0) {
            narrator.beforeNext(Sentences::streakForfeited());
        }
        library.leave(match);
    });
    QObject::connect(&controller, &GameController::choicesChanged, &narrator, [this] {
        store.update(
            [choices = controller.choices()](StoredData& data) { data.choices = choices; });
    });
    QObject::connect(&store, &Store::changed, &narrator, [this] { applyPreferences(); });
}

void Session::applyPreferences() {
    const Preferences& preferences = store.data().preferences;
    Names::setBookNames(!preferences.rowsAndColumns);
    Names::setBriefCells(preferences.briefSpeech);
    narrator.setBrief(preferences.briefSpeech);
    controller.setPeople(store.data().series.nextSeats());
    coach.analyst().setProgram(pathOfEngine(preferences.analyst));
    coach.analyst().setThreads(thinking().threads);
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
