#include "app/storage/keeper.h"

#include "app/storage/files.h"
#include "app/storage/tidying.h"
#include "support/keepers.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Keeping : KeptGames {
    const Rival medium = Choices().rival();

    void leaveUnfinished(const std::string& id, const std::string& digits) {
        StorageWindow(folder.path(), disk).keeper.keep(played(id, digits));
    }
    [[nodiscard]] std::vector<std::string> gameFiles() const {
        std::vector<std::string> names = files();
        std::erase_if(names, [](const std::string& name) {
            return name.find("tictactoe") != std::string::npos;
        });
        return names;
    }
    // Version 1's sample with its game, 0f3a, and as many older ones of one move.
    static QByteArray versionOneWith(int older) {
        QByteArray bytes = bytesOf(SAMPLES "/settings-v1.ini").replace("order=2", "order=99");
        for (int game = 0; game < older; ++game) {
            bytes += QString("[game.old%1]\nmoves=2-2\norder=%1\n").arg(game).toUtf8();
        }
        return bytes;
    }
};

TEST_F(Keeping, AGameGoesOnAsItWasAndAMoveLeavesTheSettingsAlone) {
    Match match = played("a", "1425");
    match.undo();
    match.setComment(match.current(), "Zkusím [to] znovu");
    StorageWindow(folder.path(), disk).keeper.keep(match);
    EXPECT_THAT(files(), ElementsAre("games/a.sgf"));

    const auto resumed = StorageWindow(folder.path(), disk).resume();
    ASSERT_TRUE(resumed);
    match.setDate(resumed->tree().info.date);
    EXPECT_EQ(resumed->toRecord(), match.toRecord());
    EXPECT_EQ(digitsOf(resumed->board()), "14");
    EXPECT_TRUE(resumed->isAssisted());
}

TEST_F(Keeping, AnEmptyBoardLeavesNoFile) {
    StorageWindow window(folder.path(), disk);
    window.keeper.keep(played("a", ""));
    window.keeper.leave(played("a", ""));
    window.store.drain();
    EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Keeping, AGameThatDoesNotFitWaitsForLater) {
    leaveUnfinished("a", "1");
    EXPECT_FALSE(StorageWindow(folder.path(), disk).keeper.resume([](const Match& match) {
        return !match.rules().isClassic();
    }));
    EXPECT_TRUE(StorageWindow(folder.path(), disk).resume());
}

TEST_F(Keeping, AResultCountsOnceAndAtOnceAndGoesToTheHistory) {
    StorageWindow window(folder.path(), disk);
    Match match = played("a", "1425");
    window.keeper.keep(match);
    playDigits(match, "3");
    window.keeper.keep(match);
    EXPECT_EQ(window.total(), (Tally{1, 0, 0}));
    match.undo();
    window.keeper.keep(match);
    playDigits(match, "96");
    window.keeper.keep(match);
    window.keeper.leave(match);
    EXPECT_TRUE(window.store.drain());
    EXPECT_THAT(gameFiles(), ElementsAre("history/a.sgf"));
    EXPECT_EQ(pastGame("a").idLimit(), 8);
    EXPECT_EQ(StorageWindow(folder.path(), disk).total(), (Tally{1, 0, 0}));
}

TEST_F(Keeping, LeavingDropsAShortGameKeepsALongOneAndEndsAStreakThatWasLost) {
    StorageWindow window(folder.path(), disk);
    window.keeper.keep(played("won", "14253"));
    for (const Match& match : {played("short", "12"), longGame("long", 12)}) {
        window.keeper.keep(match);
        window.store.drain();
        window.keeper.leave(match);
    }
    EXPECT_EQ(window.store.data().scores.streak(medium), (Streak{1, 1}));
    window.keeper.leave(played("lost", "14259"));
    EXPECT_EQ(window.store.data().scores.streak(medium), (Streak{0, 1}));
    window.store.drain();
    EXPECT_THAT(gameFiles(), ElementsAre("game-won.lock", "history/long.sgf", "history/won.sgf"));
}

TEST_F(Keeping, EachWindowsGameComesBackLatestFirstAndBothCount) {
    {
        StorageWindow first(folder.path(), disk);
        StorageWindow second(folder.path(), disk);
        first.keeper.keep(played("b", "14"));
        second.keeper.keep(played("a", "1425"));
        first.keeper.keep(played("b", "1425"));
    }
    StorageWindow first(folder.path(), disk);
    StorageWindow second(folder.path(), disk);
    Match one = first.resume().value_or(Match());
    Match two = second.resume().value_or(Match());
    ASSERT_EQ(one.id() + two.id(), "ba");
    EXPECT_FALSE(StorageWindow(folder.path(), disk).resume());
    playDigits(one, "3");
    playDigits(two, "3");
    first.keeper.keep(one);
    second.keeper.keep(two);
    first.store.drain();
    second.store.drain();
    EXPECT_EQ(StorageWindow(folder.path(), disk).total(), (Tally{2, 0, 0}));
}

TEST_F(Keeping, AGameThatGetsIntoTwoWindowsStillCountsOnce) {
    {
        StorageWindow first(folder.path(), disk);
        StorageWindow second(folder.path(), disk);
        first.keeper.keep(played("a", "14253"));
        second.keeper.keep(played("a", "14253"));
    }
    EXPECT_EQ(StorageWindow(folder.path(), disk).total(), (Tally{1, 0, 0}));
}

TEST_F(Keeping, AStudySurvivesAndNeverComesBackAsOnesOwnGame) {
    {
        StorageWindow window(folder.path(), disk);
        window.keeper.keep(played("own", "15"));
        Match opened = Match::opened("file", played("x", "123").toRecord());
        window.keeper.keep(opened);
        window.store.drain();
        EXPECT_THAT(gameFiles(), ElementsAre("game-own.lock", "games/own.sgf"));
        opened.setComment(opened.current(), "why?");
        window.keeper.keep(opened);
        window.store.drain();
        EXPECT_EQ(pastGame("file")[3].comment, "why?");
    }
    StorageWindow later(folder.path(), disk);
    EXPECT_EQ(later.resume().value_or(Match()).id(), "own");
    EXPECT_FALSE(later.resume());
}

TEST_F(Keeping, AKillAtAnyStepOfTheLastMoveNeitherLosesTheGameNorCountsItTwice) {
    int finished = 0;
    const int steps = forEachStep(Fault::Kill, [&](const auto& arm) {
        {
            StorageWindow window(folder.path(), disk);
            window.keeper.keep(played("a", "1425"));
            window.store.drain();
            arm();
            window.keeper.keep(played("a", "14253"));
        }
        disk.mend();
        StorageWindow later(folder.path(), disk);
        if (auto match = later.resume()) {
            EXPECT_EQ(later.total(), Tally());
            playDigits(*match, "3");
            later.keeper.leave(*match);
        } else {
            ++finished;
        }
        EXPECT_TRUE(later.store.drain());
        EXPECT_EQ(later.total(), (Tally{1, 0, 0}));
        EXPECT_THAT(gameFiles(), ElementsAre("history/a.sgf"));
        EXPECT_EQ(pastGame("a").mainGame().outcome(), Outcome::XWins);
    });
    // The first of the four files holds the result, and each takes six steps.
    EXPECT_EQ(steps, 25);
    EXPECT_EQ(finished, steps + 1 - 6);
}

TEST_F(Keeping, OneFaultAtAnyStepOfTheLastMoveIsMadeUpFor) {
    forEachStep(Fault::Once, [&](const auto& arm) {
        StorageWindow window(folder.path(), disk);
        arm();
        window.keeper.leave(played("a", "14253"));
        EXPECT_TRUE(window.store.drain() || window.store.drain());
        EXPECT_EQ(Store(folder.path()).data().scores.total(Rules()), (Tally{1, 0, 0}));
        EXPECT_THAT(gameFiles(), ElementsAre("history/a.sgf"));
    });
}

TEST_F(Keeping, NoFinishedGameIsDroppedWhileSavingFails) {
    StorageWindow window(folder.path(), disk);
    disk.fill();
    for (int game = 0; game < 70; ++game) {
        window.keeper.leave(played("g" + std::to_string(game), "14253"));
    }
    EXPECT_FALSE(window.store.drain());
    EXPECT_THAT(kindsOf(window.store), ElementsAre(Kind::CannotSave, Kind::CannotSave));
    disk.mend();
    EXPECT_TRUE(window.store.drain());
    EXPECT_THAT(window.store.troubles(), IsEmpty());
    EXPECT_EQ(gameFiles().size(), 70U);
    EXPECT_EQ(StorageWindow(folder.path(), disk).total(), (Tally{70, 0, 0}));
}

TEST_F(Keeping, GamesFinishedUnderAHeldLockAreCountedAtTheNextStart) {
    {
        const FileLock lock = takeLock(layout.settingsLock());
        StorageWindow window(folder.path(), disk);
        window.store.queue().setPatience({});
        for (int game = 0; game < 25; ++game) {
            window.keeper.leave(played("g" + std::to_string(game), "14253"));
        }
        EXPECT_FALSE(window.store.drain());
        EXPECT_THAT(kindsOf(window.store), ElementsAre(Kind::Locked));
    }
    StorageWindow later(folder.path(), disk);
    EXPECT_FALSE(later.resume());
    EXPECT_TRUE(later.store.drain());
    EXPECT_EQ(later.total(), (Tally{25, 0, 0}));
    EXPECT_EQ(later.store.data().scores.streak(medium), (Streak{25, 25}));
    EXPECT_EQ(gameFiles().size(), 25U);
}

TEST_F(Keeping, FiveHundredUndosOfALongGameWaitAsOneSave) {
    Match match = longGame("a", 9000);
    {
        StorageWindow window(folder.path(), disk);
        disk.fill();
        for (int undo = 0; undo < 500; ++undo) {
            match.undo();
            window.keeper.keep(match);
        }
        EXPECT_FALSE(window.store.drain());
        EXPECT_EQ(window.store.queue().failures().size(), 1U);
        disk.mend();
    }
    EXPECT_EQ(StorageWindow(folder.path(), disk).resume().value_or(Match()).board().moveCount(),
              8500);
}

TEST_F(Keeping, VersionOnesGamesMoveToFilesWithNothingLostWhereverAKillComes) {
    forEachStep(Fault::Kill, [&](const auto& arm) {
        put(layout.settings(), versionOneWith(2));
        arm();
        (void)StorageWindow(folder.path(), disk).resume();
        disk.mend();
        StorageWindow later(folder.path(), disk);
        const Match match = later.resume().value_or(Match());
        EXPECT_EQ(match.id(), "0f3a");
        EXPECT_THAT(match.board().moves(), ElementsAre(Cell{7, 7}, Cell{6, 8}, Cell{7, 8}));
        EXPECT_EQ(match.seat(Mark::X), Seat::builtIn(Opponent::Hard, 4));
        EXPECT_TRUE(match.isAssisted() && !match.counts());
        EXPECT_TRUE(later.store.drain());
        EXPECT_THAT(later.store.data().games, IsEmpty());
        EXPECT_EQ(later.total(), (Tally{17, 9, 47}));
        EXPECT_THAT(gameFiles(), ElementsAre("game-0f3a.lock", "games/0f3a.sgf", "games/old0.sgf",
                                             "games/old1.sgf"));
        EXPECT_EQ(later.resume().value_or(Match()).id(), "old1");
    });
}

TEST_F(Keeping, SavedGamesAndDeadLocksDoNotPileUp) {
    put(layout.settings(), versionOneWith(mostWaitingGames + 2));
    for (const char* id : {"0f3a", "old6", "gone"}) {
        put(layout.claim(id), "");
        makeOld(layout.claim(id));
    }
    {
        StorageWindow window(folder.path(), disk);
        EXPECT_EQ(window.resume().value_or(Match()).id(), "0f3a");
        window.store.drain();
    }
    EXPECT_THAT(gameFiles(), ElementsAre("games/0f3a.sgf", "games/old2.sgf", "games/old3.sgf",
                                         "games/old4.sgf", "games/old5.sgf", "games/old6.sgf",
                                         "history/old0.sgf", "history/old1.sgf"));
}

TEST_F(Keeping, EveryDamagedGameIsNamedAndANewerOneLeftAlone) {
    for (const char* id : {"cut", "empty", "newer", "sound"}) {
        leaveUnfinished(id, "1425");
    }
    const QByteArray cut = bytesOf(layout.savedGame("cut")).trimmed().chopped(3);
    put(layout.savedGame("cut"), cut);
    put(layout.savedGame("empty"), "");
    put(layout.savedGame("newer"),
        bytesOf(layout.savedGame("newer")).replace("TTM[version=1", "TTM[version=99"));

    StorageWindow window(folder.path(), disk);
    EXPECT_EQ(window.resume().value_or(Match()).id(), "sound");
    EXPECT_TRUE(window.store.drain());
    const QString copy = layout.savedGame("cut") + ".damaged-1";
    EXPECT_THAT(window.store.troubles(),
                ElementsAre(StorageTrouble{Kind::Damaged, layout.savedGame("cut"), copy},
                            StorageTrouble{Kind::Damaged, layout.savedGame("empty")},
                            StorageTrouble{Kind::NewerVersion, layout.savedGame("newer")}));
    EXPECT_EQ(bytesOf(copy), cut);
    EXPECT_EQ(digitsOf(pastGame("cut").mainGame().board()), "142");
    EXPECT_THAT(gameFiles(), ElementsAre("game-sound.lock", "games/cut.sgf.damaged-1",
                                         "games/newer.sgf", "games/sound.sgf", "history/cut.sgf"));
}

TEST_F(Keeping, TheSampleOfASavedGameGoesOn) {
    put(layout.savedGame("5a3b"), bytesOf(SAMPLES "/saved-game-v1.sgf"));
    const Match match = StorageWindow(folder.path(), disk).resume().value_or(Match());
    EXPECT_EQ(match.matchup(), (Matchup{medium, Mark::X}));
    EXPECT_EQ(digitsOf(match.board()), "1425");
    EXPECT_TRUE(match.counts());
}

} // namespace
} // namespace tictactoe
