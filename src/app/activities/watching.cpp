#include "app/activities/watching.h"

#include "app/activities/activity_stack.h"
#include "app/activities/game_options.h"
#include "app/speech/names.h"
#include "app/storage/match_id.h"
#include "core/rules/positions.h"
#include "core/stats/series_score.h"

#include <QLocale>

namespace tictactoe {
namespace {

// By the plan's speed.
constexpr std::array millisecondsPerMove = {2500, 900, 250, 0};
constexpr std::array seriesLengths = {1, 2, 4, 10, 20, 50, 100, 1000};
constexpr std::array moveTimes = {100, 300, 1000, 3000, 10'000, 30'000, 60'000};

int placeAmong(const auto& items, const auto& item) {
    return static_cast<int>(std::find(items.begin(), items.end(), item) - items.begin());
}

// Whether its moves can be played in turns under these rules, and leave a game to play.
bool isOpeningFor(const Board& opening, Rules rules) {
    Game game(rules);
    return opening.rules().size() == rules.size() && opening.moveCount() > 0 &&
           wasPlayedInTurns(opening) && std::ranges::all_of(opening.moves(), [&](Cell cell) {
               return !game.play(cell) && !game.outcome();
           });
}

} // namespace

Watching::Watching(Context& context, const std::optional<WatchedSeries>& soFar)
    : Playing(context, Match()) {
    std::erase_if(context.watchPlan.openings, [&](const Board& opening) {
        return !isOpeningFor(opening, context.choices.rules);
    });
    for (Seat& seat : context.watchPlan.players) {
        const int strength = seat.strength != 0 ? seat.strength : context.choices.strength;
        Choices choices = context.choices.against(seat);
        choices.strength = strength;
        seat = choices.computer();
    }
    if (soFar) {
        wins_ = soFar->wins;
        draws_ = soFar->draws;
    }
    match_ = soFar ? soFar->match : nextMatch();
    interval_.setSingleShot(true);
    connect(&interval_, &QTimer::timeout, this, [this] { inStep([this] { startNextGame(); }); });
}

int Watching::gamesLeft() const {
    return std::max(context_.watchPlan.games - gamesPlayed(), 0);
}

Match Watching::nextMatch() const {
    MatchTerms terms = context_.choices.terms();
    const int turn = gamesPlayed() % 2;
    terms.seats = {context_.watchPlan.players.at(turn), context_.watchPlan.players.at(1 - turn)};
    const std::vector<Board>& openings = context_.watchPlan.openings;
    terms.opening = openings.empty() ? terms.opening : nullptr;
    Match match(newMatchId(), terms);
    if (!openings.empty()) {
        for (const Cell cell : openings[gamesPlayed() / 2 % openings.size()].moves()) {
            match.move(cell);
        }
    }
    return match;
}

std::optional<action::Watch> Watching::seriesFrom(const std::vector<GameTree>& games,
                                                  const QString& fileName) const {
    action::Watch series{context_.watchPlan, context_.choices};
    if (!games.empty() && games.front().rules().size() != series.choices.rules.size()) {
        series.choices = series.choices.onBoard(games.front().rules());
    }
    series.plan.fileOfOpenings = fileName;
    series.plan.openings.clear();
    for (const GameTree& game : games) {
        const Board board = game.mainGame().board();
        if (isOpeningFor(board, series.choices.rules)) {
            series.plan.openings.push_back(board);
        }
        if (2 * std::ssize(series.plan.openings) >= seriesLengths.back()) {
            break;
        }
    }
    return series.plan.openings.empty() ? std::nullopt : std::optional(series);
}

void Watching::enter(Start how) {
    Playing::enter(how);
    if (const auto count = context_.watchPlan.openings.size(); count > 0 && gamesPlayed() == 0) {
        context_.events.say(tr("Openings: %1. Each is played from both sides.").arg(count));
    }
}

Action Watching::meaningOf(const Action& action) const {
    const std::optional<Verb> verb = verbOf(action);
    WatchPlan plan = context_.watchPlan;
    if (const auto* change = std::get_if<action::ChangeChoices>(&action)) {
        return action::Watch{plan, change->choices};
    }
    const auto* select = std::get_if<action::Select>(&action);
    if (select != nullptr && (select->box == Box::First || select->box == Box::Second)) {
        plan.players.at(select->box == Box::First ? 0 : 1) =
            computersOn(match_.rules(), context_.store.data()).at(select->index);
        return action::Watch{plan, context_.choices};
    }
    if (select != nullptr && select->box == Box::Openings && select->index == 0) {
        plan.openings.clear();
        return action::Watch{plan, context_.choices};
    }
    if (verb == Verb::NewGame) {
        return action::Watch{plan, context_.choices};
    }
    // The players' moves are not the watcher's to take back.
    if (verb == Verb::Redo || (verb == Verb::ComputerMove && play().isStudying())) {
        return Playing::meaningOf(Verb::StepForward);
    }
    if (verb == Verb::Undo && !study().canUndoEdit()) {
        return Playing::meaningOf(Verb::StepBack);
    }
    Action meaning = Playing::meaningOf(action);
    // Choosing the mode that the waiting game has leads back to it.
    const auto* start = select == nullptr ? nullptr : std::get_if<action::StartGame>(&meaning);
    return start != nullptr && start->choices == context_.choices ? Verb::Leave : meaning;
}

std::optional<QString> Watching::objectionTo(const Action& action) const {
    const bool applies = verbOf(action) == Verb::Pause || verbOf(action) == Verb::ComputerMove;
    return applies ? std::nullopt : Playing::objectionTo(action);
}

void Watching::select(const action::Select& choice) {
    WatchPlan& plan = context_.watchPlan;
    if (choice.box == Box::Speed) {
        plan.speed = choice.index;
    } else if (choice.box == Box::Games) {
        plan.games = seriesLengths.at(choice.index);
        awaitNextGame();
    } else if (choice.box == Box::MoveTime) {
        plan.moveTime = std::chrono::milliseconds(moveTimes.at(choice.index));
    } else if (choice.box == Box::Openings && choice.index == (plan.openings.empty() ? 1 : 2)) {
        context_.events.add({.kind = Event::Kind::OpeningsWanted});
    }
}

void Watching::perform(const Action& action) {
    if (const auto* choice = std::get_if<action::Select>(&action)) {
        select(*choice);
    } else if (verbOf(action) == Verb::Hold || verbOf(action) == Verb::ComputerMove) {
        if (!play().isPaused()) {
            setPaused(true);
        }
        if (verbOf(action) == Verb::ComputerMove) {
            step();
        }
    } else {
        Playing::perform(action);
    }
}

void Watching::suspend() {
    Playing::suspend();
    interval_.stop();
}

void Watching::step() {
    if (play().isLive()) {
        Playing::perform(Verb::ComputerMove);
    } else if (gamesLeft() > 0) {
        startNextGame();
    }
}

std::chrono::milliseconds Watching::pauseBeforeMove() const {
    return std::chrono::milliseconds(millisecondsPerMove.at(context_.watchPlan.speed));
}

void Watching::refuse(Cell cell, Refusal why) {
    if (why == Refusal::NotYourTurn) {
        context_.events.add({.words = tr("You are watching. Step back to try a move of your own."),
                             .sound = Sound::Refusal});
    } else {
        Playing::refuse(cell, why);
    }
}

void Watching::conclude() {
    const Outcome outcome = play().result().value_or(Ending()).outcome;
    const bool firstHasX = (gamesPlayed() % 2 == 0) != play().isSwapped();
    ++(outcome == Outcome::Draw ? draws_
                                : wins_.at((outcome == Outcome::XWins) == firstHasX ? 0 : 1));
    if (gamesLeft() == 0 && gamesPlayed() > 1) {
        const SeriesScore score = seriesScoreOf(wins_[0], draws_, wins_[1]);
        context_.events.say(tr("The first player's score is %1%, give or take %2.")
                                .arg(score.percent)
                                .arg(score.margin));
    }
    teachLearner();
    awaitNextGame();
}

void Watching::settle() {
    Playing::settle();
    awaitNextGame();
}

// The next game waits while the last one is paused or being studied.
void Watching::awaitNextGame() {
    if (play().result() && !play().isPaused() && !play().isStudying() && gamesLeft() > 0) {
        interval_.start(3 * pauseBeforeMove());
    } else {
        interval_.stop();
    }
}

void Watching::startNextGame() {
    Match next = nextMatch();
    next.play.setPaused(play().isPaused());
    context_.stack.replaceMatch(*this, std::move(next), Start::Watched);
}

std::array<Button, 3> Watching::buttons() const {
    return {{{Verb::NewGame, tr("Start over")},
             {Verb::ComputerMove, tr("Step")},
             isAwayFromPlay()
                 ? Button{Verb::Back, tr("Go on"), true}
                 : Button{Verb::Pause, play().isPaused() ? tr("Go on") : tr("Pause"), true}}};
}

std::vector<Option> Watching::options() const {
    const WatchPlan& plan = context_.watchPlan;
    const std::vector<Seat> seats = computersOn(match_.rules(), context_.store.data());
    QStringList names;
    for (const Seat& seat : seats) {
        names << Names::seat(seat);
    }
    QStringList lengths;
    for (const int games : seriesLengths) {
        lengths << QString::number(games);
    }
    QStringList times;
    for (const int milliseconds : moveTimes) {
        times << QLocale().toString(milliseconds / 1000.0);
    }
    QStringList openings = {tr("None"), tr("From a file…")};
    if (!plan.openings.empty()) {
        openings.insert(1, oneLine(plan.fileOfOpenings.toStdString(), 16));
    }
    std::vector<Option> all = {
        GameOptions::mode(GameOptions::Mode::Watch),
        {Box::First, tr("First player"), names, placeAmong(seats, plan.players[0]), true, seats},
        {Box::Second, tr("Second player"), names, placeAmong(seats, plan.players[1]), true, seats},
        {Box::Speed,
         tr("Speed"),
         {tr("Slow"), tr("Normal"), tr("Fast"), tr("Fastest")},
         plan.speed},
        {Box::Games, tr("Games"), lengths, placeAmong(seriesLengths, plan.games)}};
    // On the smallest boards nobody needs time, and there is little to open with.
    if (!hardIsExact(match_.rules()) || !plan.openings.empty()) {
        all.push_back({Box::MoveTime, tr("Seconds a move"), times,
                       placeAmong(moveTimes, plan.moveTime.count())});
        all.push_back({Box::Openings, tr("Openings"), openings, plan.openings.empty() ? 0 : 1});
    }
    return all;
}

std::vector<Readout::Figure> Watching::figures() const {
    const auto wins = [&](std::size_t place) {
        const QString name = Names::seat(context_.watchPlan.players.at(place));
        return Readout::Figure{name, wins_.at(place), oneLine(name.toStdString(), 12)};
    };
    std::vector<Readout::Figure> all = {
        wins(0), wins(1), {tr("Draws"), draws_}, {tr("Games left"), gamesLeft()}};
    if (gamesPlayed() > 1) {
        const SeriesScore score = seriesScoreOf(wins_[0], draws_, wins_[1]);
        all.push_back({tr("The first player's percentage, give or take %1").arg(score.margin),
                       score.percent, tr("% ± %1").arg(score.margin)});
    }
    return all;
}

} // namespace tictactoe
