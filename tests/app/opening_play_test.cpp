#include "app/files/game_files.h"
#include "core/exercises/lessons.h"
#include "core/match/match_record.h"
#include "support/fake_engine.h"
#include "support/openings.h"
#include "support/sessions.h"

namespace tictactoe {
namespace {

using namespace testing;

struct OpeningPlay : Test {
    QTemporaryDir folder;
    std::optional<Sitting> sitting;

    Session& restart() {
        sitting.emplace(folder.path());
        sitting->session.begin({});
        return sitting->session;
    }
    Session& start(Choices choices) {
        choices.rules = renjuBoard();
        restart().send(action::StartGame{choices});
        sitting->awaitReply();
        return sitting->session;
    }
    QString send(std::string_view words) {
        for (const OpeningAct& act : actsOf(words)) {
            sitting->session.send(actionFor(act));
            sitting->awaitReply();
        }
        return sitting->message();
    }
    [[nodiscard]] std::ptrdiff_t litCells() const {
        return std::ranges::count_if(sitting->session.activity().overlay().notes,
                                     [](const auto& note) { return note.second.isLit; });
    }
};

TEST_F(OpeningPlay, EachStepSaysWhatToDoAndEachRefusalWhy) {
    Session& session = start({.twoPlayers = true, .opening = soosorv8()});
    EXPECT_THAT(sitting->message(), Says("The first player places a black stone at h8."));
    EXPECT_EQ(litCells(), 1);
    EXPECT_EQ(send("h8 h9 a1"), "This move must be played within the central 5×5 (f6 to j10).");
    EXPECT_EQ(litCells(), 23);
    EXPECT_THAT(send("h6"), Says("This is direct opening 11, Zuisei. The second player chooses"));
    EXPECT_THAT(send("X h10"),
                Says("The first player names how many fifth moves Black must offer."));
    session.send(Verb::FewerOffers);
    session.send(session.activity().buttons().back().action);
    EXPECT_THAT(sitting->message(), Says("Press 1 to take Black and offer 3 fifth moves"));
    EXPECT_EQ(send("X g7 g7"), "g7 is offered already.");
    EXPECT_THAT(send("i7"), Says("i7 mirrors g7, which is offered already."));
    restart();
    EXPECT_THAT(sitting->message(), Says("offers fifth move 2 of 3. Offered: g7."));
    EXPECT_EQ(send("g8 j9 a1"), "a1 is not among the offers. Offered: g7, g8, j9.");
    EXPECT_EQ(litCells(), 3);
    EXPECT_THAT(send("g8"), Says("Black plays g8."));
    sitting->session.send(Verb::StepBack);
    EXPECT_THAT(sitting->message(), Says("White named the number 3. The second player took Black. "
                                         "Offered: g7, g8, j9."));
}

TEST_F(OpeningPlay, EveryKindOfOpponentPlaysEitherSeat) {
    const FakeEngine fake("DONE 0,0");
    restart().store.update([&](StoredData& data) { data.engines["Fake"] = fake.path(); });
    for (const OpeningRule* rule : {rifOpening(), soosorv8(), taraguchi10()}) {
        for (const Mark seat : {Mark::X, Mark::O}) {
            start({.difficulty = seat == Mark::X ? Opponent::Easy : Opponent::Hard,
                   .side = seat,
                   .engine = rule == rifOpening() && seat == Mark::X ? "Fake" : "",
                   .opening = rule});
            sitting->finishOpening();
            EXPECT_TRUE(sitting->match().play.isUndecided());
            EXPECT_GE(sitting->match().board().moveCount(), 5);
            EXPECT_EQ(sitting->match().play.personsMark(), sitting->match().board().toMove());
        }
    }
}

TEST_F(OpeningPlay, AHintKeepsToTheStepAndSaysWhatItIsFor) {
    Session& session = start({.twoPlayers = true, .opening = rifOpening()});
    const auto hintAfter = [&](const char* acts) {
        send(acts);
        session.send(Verb::Hint);
        sitting->awaitReply();
        return sitting->message();
    };
    EXPECT_THAT(hintAfter("h8"), Says("the aim is an even position"));
    EXPECT_THAT(hintAfter("h9 i9"), Says("The coach's choice: Take Black. That should leave you"));
    EXPECT_THAT(hintAfter("O"), Says("the aim is the strongest move"));
    EXPECT_THAT(hintAfter("i8 g7 a1"), Says("The coach's choice: a1. It looks the weakest"));
}

TEST_F(OpeningPlay, TwoComputersPlayItInASeries) {
    Session& session = start({.opening = taraguchi10()});
    session.send(action::Watch{{.games = 1, .speed = 3}, session.choices()});
    waitUntil([&] { return session.match().play.result().has_value(); });
    const Board& board = session.match().board();
    EXPECT_EQ(
        replayOpening(session.match().play.opening(), board.rules(), board.moves()).end.prompt(),
        nullptr);
}

TEST_F(OpeningPlay, TwoPassesDrawAndCount) {
    Session& session = start({.twoPlayers = true});
    EXPECT_FALSE(session.allows(Verb::Pass));
    send("h8 h9 h6");
    session.send(Verb::Pass);
    EXPECT_EQ(sitting->message(), "White passes. Black's turn.");
    session.send(Verb::Undo);
    EXPECT_EQ(sitting->message(), "The last step is taken back. White's turn.");
    session.send(Verb::Pass);
    session.send(Verb::Pass);
    EXPECT_THAT(sitting->message(), Says("It is a draw: both players have passed."));
    restart();
    EXPECT_EQ(sitting->total(), (Tally{0, 0, 1}));
}

TEST_F(OpeningPlay, TheComputerMovesAfterAPass) {
    Session& session = start({});
    send("h8 h9");
    session.send(Verb::Pass);
    sitting->awaitReply();
    EXPECT_EQ(session.match().board().moveCount(), 5);
    EXPECT_EQ(session.match().board().toMove(), Mark::X);
}

TEST_F(OpeningPlay, ADatabasesGameShowsItsSwapAndOffersHoweverItIsTurned) {
    Session& session = restart();
    const GameTree tree =
        GameFiles::recordIn("Club,2001=[Ann,Bob,+,8889869A9677,G9,R,]").games.at(0);
    session.send(action::Open{MatchRecord::opened("m1", tree)});
    session.send(Verb::Mirror);
    session.send(Verb::StepBack);
    session.send(Verb::StepBack);
    EXPECT_THAT(sitting->message(), Says("Offered: g6, i9."));
    EXPECT_EQ(session.activity().overlay().notes[cellAt("i9")].letters, "B");
    session.send(Verb::StepBack);
    EXPECT_THAT(sitting->message(), Says("Zuisei. The second player took Black."));
}

TEST_F(OpeningPlay, EachLessonEarnsItsStars) {
    Session& session = restart();
    session.send(Place::Lessons);
    waitUntil([&] { return !session.isBusy(); });
    session.send(action::ChooseEntry{static_cast<int>(Topic::RifOpening)});
    for (const char* lesson : {"rif-opening", "soosorv", "taraguchi"}) {
        for (int task = 0; task < 3; ++task) {
            sitting->finishOpening();
            EXPECT_EQ(session.activity().status().text, "Well done!");
            EXPECT_FALSE(session.isBusy());
            session.send(Verb::NewGame);
        }
        EXPECT_EQ(session.progress.progress().starsOf(lesson), 3);
    }
    EXPECT_EQ(sitting->store.data().scores.total(renjuBoard()), Tally{});
}

} // namespace
} // namespace tictactoe
