#include "app/speech/sentences.h"
#include "core/players/hard.h"
#include "support/fake_engine.h"
#include "support/sessions.h"

#include <QThread>

namespace tictactoe {
namespace {

using namespace std::chrono_literals;

struct ClubPlay : testing::Test {
    QTemporaryDir folder;
    std::optional<Sitting> sitting;

    Session& start(const Choices& choices, const PlayerFactory& factory = only<FirstFreePlayer>()) {
        sitting.emplace(folder.path(), onFakeTime, factory);
        sitting->session.begin({});
        sitting->session.send(action::StartGame{choices});
        return sitting->session;
    }
};

// Plays the first free cell, and notes what it was allowed.
class BudgetNotingPlayer final : public Player {
public:
    explicit BudgetNotingPlayer(Budget& noted) : noted_(noted) {}
    Cell choose(const Board& board, Random& /*random*/, const Budget& budget) override {
        noted_ = budget;
        return board.freeCells().front();
    }

private:
    Budget& noted_;
};

TEST_F(ClubPlay, TheComputerGetsEveryCoreBySettingAndMoreOfAClockWhenInDoubt) {
    Budget noted;
    start({.clock = {60s, 0s}},
          [&](const Rival& /*rival*/) { return std::make_unique<BudgetNotingPlayer>(noted); });
    sitting->play("9");
    EXPECT_EQ(noted.threads, 1);
    EXPECT_EQ(noted.time, 1s);
    EXPECT_EQ(noted.longestTime, 4s);
    sitting->store.update([](StoredData& data) { data.preferences.everyCore = true; });
    sitting->play("4");
    EXPECT_EQ(noted.threads, QThread::idealThreadCount());
}

TEST_F(ClubPlay, TheTopLevelStillAnswersWhenItThinksOnThePersonsTime) {
    Session& session =
        start({.rules = rulesOf(15, 5), .difficulty = Opponent::Hard, .strength = maxStrength},
              [](const Rival& /*rival*/) {
                  auto hard = std::make_unique<Hard>();
                  hard->setLimits(3000, {});
                  return hard;
              });
    sitting->store.update([](StoredData& data) { data.preferences.pondering = true; });
    for (const Cell cell : {Cell{7, 7}, {2, 2}, {12, 12}}) {
        session.send(action::ChooseCell{cell});
        sitting->awaitReply();
    }
    EXPECT_EQ(session.match().board().moveCount(), 6);
}

TEST_F(ClubPlay, ALevelBetweenSevenAndEightKeepsItsGameAndItsScores) {
    const Choices choices{.rules = rulesOf(15, 5), .difficulty = Opponent::Hard, .strength = 72};
    start(choices).send(action::ChooseCell{{7, 7}});
    sitting->awaitReply();
    sitting.emplace(folder.path());
    sitting->session.begin({});
    EXPECT_EQ(sitting->match().play.seat(Mark::O), Seat::builtIn(Opponent::Hard, 72));
    sitting->session.send(Verb::Resign);
    sitting.emplace(folder.path());
    EXPECT_EQ(sitting->store.data().choices.strength, 72);
    EXPECT_EQ(sitting->store.data().scores.tallies.at({choices.rival(), Mark::X}).oWins, 1);
}

TEST_F(ClubPlay, AClockWarnsFallsCountsAndLetsThePlayerGoOnUncounted) {
    Session& session = start({.clock = {60s, 0s}});
    int warnings = 0;
    QObject::connect(&session, &Session::happened, [&](const Event& event) {
        warnings += static_cast<int>(event.sound == Sound::LowClock);
    });
    sitting->play("4");
    fakeTime += 52s;
    sitting->play("5");
    EXPECT_EQ(Sentences::clocks(sitting->match().play), "X: 8 seconds. O: 1 minute.");
    fakeTime += 8s;
    sitting->play("6");
    EXPECT_EQ(warnings, 1);
    EXPECT_EQ(sitting->message(), "O wins: X has run out of time.");

    session.send(action::PlayOn{sitting->match().play.seats()});
    sitting->play("6");
    EXPECT_EQ(sitting->outcome(), Outcome::XWins);
    EXPECT_EQ(sitting->total(), (Tally{0, 1, 0}));
}

TEST_F(ClubPlay, ClocksStandStillFromQuittingUntilTheNextMove) {
    start({.twoPlayers = true, .clock = {60s, 5s}});
    sitting->play("12");
    fakeTime += 20s;
    sitting->session.prepareToQuit();
    fakeTime += 1h;
    sitting.emplace(folder.path(), onFakeTime);
    sitting->session.begin({});
    fakeTime += 1h;
    EXPECT_EQ(sitting->session.activity().status().text, "Paused");
    EXPECT_THAT(sitting->message(), Says("The game is paused. X's turn."));
    sitting->play("3");
    EXPECT_EQ(Sentences::clocks(sitting->match().play), "X: 45 seconds. O: 1 minute 5 seconds.");
}

TEST_F(ClubPlay, APauseInTheComputersTurnSaysHowToGoOn) {
    Session& session = start({});
    session.send(action::Watch{{}, session.choices()});
    session.send(Verb::Pause);
    EXPECT_EQ(session.activity().situation(), "The game is paused. Press P to go on.");
}

TEST_F(ClubPlay, TheComputerPlaysEitherPartOfSwap2) {
    Session& session = start({.rules = rulesOf(15, 5), .side = Mark::O, .opening = swap2()});
    sitting->awaitReply();
    EXPECT_EQ(session.match().board().moveCount(), 3);
    EXPECT_THAT(
        sitting->message(),
        Says("Choose your side. Press 1 to take X, 2 to take O and move next, or 3 to add"));
    session.send(OpeningChoice::AddTwo);
    session.send(action::ChooseCell{{14, 0}});
    session.send(action::ChooseCell{{14, 14}});
    sitting->awaitReply();
    EXPECT_EQ(sitting->match().play.prompt(), nullptr);
    EXPECT_EQ(sitting->match().play.personsMark(), session.match().board().toMove());
}

TEST_F(ClubPlay, ScoresAreKeptApartByRule) {
    Session& session = start({.rules = rulesOf(15, 5, Rule::Renju)});
    session.send(Verb::Resign);
    EXPECT_EQ(sitting->message(), "White wins: Black has resigned.");
    EXPECT_EQ(sitting->total(), (Tally{0, 1, 0}));
    EXPECT_EQ(sitting->store.data().scores.total(rulesOf(15, 5)), Tally{});
}

TEST_F(ClubPlay, AWatchedSeriesAlternatesScoresStepsAndLeavesTheGameWaiting) {
    Session& session = start({});
    sitting->play("5");
    session.send(action::Watch{{.games = 3, .speed = 3}, session.choices()});
    session.send(Verb::ComputerMove);
    sitting->awaitReply();
    QCoreApplication::processEvents();
    EXPECT_EQ(session.match().board().moveCount(), 1);
    EXPECT_FALSE(session.activity().awaitsAnswer());

    session.send(Verb::Pause);
    const auto figure = [&](int place) { return session.activity().figures().at(place).value; };
    waitUntil([&] { return figure(3) == 0; });
    EXPECT_EQ(std::pair(figure(0), figure(1)), (std::pair<std::int64_t, std::int64_t>(2, 1)))
        << "taking the first free cell, X wins";
    EXPECT_EQ(sitting->total(), Tally{});
    session.send(Verb::Back);
    EXPECT_EQ(session.match().board().moveCount(), 2);
}

TEST_F(ClubPlay, AWatchedSeriesKeepsItsScoreAndItsGameOverAVisitToAnotherPlace) {
    Session& session = start({});
    sitting->play("5");
    const auto figure = [&](int place) { return session.activity().figures().at(place).value; };
    session.send(action::Watch{{.games = 1, .speed = 3}, session.choices()});
    waitUntil([&] { return figure(3) == 0; });
    session.send(action::Select{Box::Games, 1});
    session.send(Verb::ComputerMove);
    session.send(Verb::ComputerMove);
    sitting->awaitReply();
    const Match shown = session.match();
    ASSERT_EQ(shown.board().moveCount(), 1);
    for (const Place place : {Place::Library, Place::Lessons, Place::Puzzles}) {
        session.send(place);
        waitUntil([&] { return session.activity().place() == place; });
        session.send(Place::Play);
        EXPECT_EQ(std::tuple(session.match().id, session.match().board().moveCount(), figure(0)),
                  std::tuple(shown.id, 1, 1));
    }
    session.send(Verb::Pause);
    waitUntil([&] { return figure(3) == 0; });
    EXPECT_EQ(figure(1), 1);

    session.send(Verb::Back);
    session.send(Place::Library);
    session.send(Place::Play);
    EXPECT_EQ(session.match().origin, Origin::Played);
}

TEST_F(ClubPlay, AnAddedEngineIsToldTheTimesInThePreferences) {
    const FakeEngine fake("DONE 0,0");
    Session& session = start({.rules = rulesOf(15, 5), .engine = "Fake"});
    sitting->store.update([&](StoredData& data) {
        data.engines["Fake"] = fake.path();
        data.preferences.analyst = "Fake";
        data.preferences.engineMoveSeconds = 7;
        data.preferences.engineAnalysisSeconds = 42;
    });
    session.send(action::ChooseCell{{7, 7}});
    sitting->awaitReply();
    EXPECT_THAT(fake.heard(), testing::HasSubstr("INFO timeout_turn 7000\n"));
    session.send(Verb::SwitchAnalysis);
    waitUntil([&] { return fake.heard().find("INFO timeout_turn 42000\n") != std::string::npos; });
}

TEST_F(ClubPlay, AnAddedEnginePlaysAndOneThatIsNotOnTheListIsNeverStarted) {
    const QString program = builtProgram("pbrain-tictactoe");
    Session& session = start({.rules = rulesOf(15, 5), .engine = program.toStdString()});
    session.send(action::ChooseCell{{7, 7}});
    sitting->awaitReply();
    EXPECT_THAT(sitting->message(), Says("is not among the added ones. X wins by forfeit."));

    sitting->store.update([program](StoredData& data) { data.engines["Ours"] = program; });
    session.send(action::StartGame{{.rules = rulesOf(15, 5), .engine = "Ours", .clock = {3s, 0s}}});
    session.send(action::ChooseCell{{7, 7}});
    sitting->awaitReply();
    EXPECT_EQ(session.match().board().moveCount(), 2);
}

} // namespace
} // namespace tictactoe
