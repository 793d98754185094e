#include "app/library/library.h"

#include "app/library/holders.h"
#include "app/storage/process_stamp.h"
#include "support/libraries.h"

#include <QCoreApplication>
#include <QProcess>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

struct Keeping : KeptGames {
    const Rival medium = Choices().rival();
    const Series pair = {{"Ann", "Bo"}};

    void win(const std::string& id) { open().library.leave(played(id, "14253")); }
    [[nodiscard]] std::int64_t wins() { return open().total().xWins; }
};

TEST_F(Keeping, AGameGoesOnAsItWasAndAMoveLeavesTheSettingsAlone) {
    const Match match = commented(played("a", "1425"), "Zkusím [to] znovu");
    open().library.keep(match);
    EXPECT_THAT(files(), ElementsAre("library.sqlite"));
    EXPECT_EQ(gistOf(open().resume()), gistOf(match));
}

TEST_F(Keeping, AnEmptyBoardLeavesNoFile) {
    StorageWindow window = open();
    EXPECT_FALSE(window.resume());
    window.library.keep(played("a", ""));
    window.library.leave(played("a", ""));
    window.store.drain();
    EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Keeping, AGameThatDoesNotFitWaitsForLaterAndCanBeFound) {
    open().library.keep(played("a", "1"));
    EXPECT_FALSE(open().library.resume([](const Match& /*match*/) { return false; }));
    EXPECT_THAT(storedGames(), ElementsAre("1"));
    StorageWindow window = open();
    EXPECT_TRUE(window.resume());
    EXPECT_THAT(storedGames(), IsEmpty());
}

TEST_F(Keeping, AResultCountsOnceAndAtOnceAndGoesToTheHistory) {
    StorageWindow window = open();
    window.library.keep(played("a", "1425"));
    const Match won = played("a", "14253");
    window.library.keep(won);
    EXPECT_EQ(window.total(), (Tally{1, 0, 0}));
    window.library.keep(takenBack(won));
    window.library.leave(won);
    window.library.keep(won);
    EXPECT_EQ(window.total(), (Tally{1, 0, 0}));
    EXPECT_THAT(window.games(), ElementsAre("14253"));
    EXPECT_EQ(open().total(), (Tally{1, 0, 0}));
}

TEST_F(Keeping, LeavingTrashesAShortGameKeepsALongOneAndEndsAStreakThatWasLost) {
    StorageWindow window = open();
    window.library.keep(played("won", "14253"));
    for (const Match& match : {played("short", "12"), longGame("long", 12)}) {
        window.library.keep(match);
        window.store.drain();
        window.library.leave(match);
    }
    EXPECT_EQ(window.store.data().scores.streak(medium), (Streak{1, 1}));
    window.library.leave(played("lost", "14259"));
    EXPECT_EQ(window.store.data().scores.streak(medium), (Streak{0, 1}));
    EXPECT_THAT(window.games(), ElementsAre("large", "14253"));
    EXPECT_EQ(open().store.data().scores.streak(medium), (Streak{0, 1}));
    EXPECT_FALSE(open().resume());
    EXPECT_FALSE(window.restore(window.trash().at(1).id));
    EXPECT_THAT(window.games(), testing::Contains("12"));
}

TEST_F(Keeping, KeepingAGameThatWasLeftBringsItBack) {
    for (const Match& match : {played("short", "12"), longGame("long", 12)}) {
        {
            StorageWindow window = open();
            window.library.leave(match);
            window.store.drain();
            window.library.keep(match);
            EXPECT_THAT(window.trash(), IsEmpty());
            EXPECT_THAT(window.games(), IsEmpty());
        }
        EXPECT_EQ(gistOf(open().resume()), gistOf(match));
        empty();
    }
}

TEST_F(Keeping, EachWindowsGameComesBackLatestFirstAndBothCount) {
    open().library.keep(played("a", "1425"));
    open().library.keep(played("b", "1524"));
    StorageWindow first = open();
    StorageWindow second = open();
    const auto one = first.resume();
    const auto two = second.resume();
    ASSERT_EQ(gistOf(one) + ' ' + gistOf(two), "1524 1425");
    EXPECT_FALSE(open().resume());
    first.library.keep(playedOn(one.value_or(Match()), "3"));
    second.library.keep(playedOn(two.value_or(Match()), "3"));
    first.store.drain();
    second.store.drain();
    EXPECT_EQ(wins(), 2);
}

TEST_F(Keeping, AGameIsHeldForAsLongAsItsProcessRuns) {
    open().library.keep(played("a", "1425"));
    QProcess other;
    other.start(QCoreApplication::applicationDirPath() + "/pbrain-tictactoe", {});
    ASSERT_TRUE(other.waitForStarted());
    const auto holdAs = [&](const QString& stamp) {
        Sql(database).run("UPDATE games SET holder = ?",
                          {QString::number(other.processId()) + ' ' + stamp});
    };
    holdAs("of an earlier process");
    EXPECT_TRUE(open().resume());
    holdAs(processStamp(other.processId()));
    EXPECT_FALSE(open().resume());
    other.kill();
    ASSERT_TRUE(other.waitForFinished());
    EXPECT_TRUE(open().resume());
}

TEST_F(Keeping, AGameThatGetsIntoTwoWindowsStillCountsOnce) {
    {
        StorageWindow first = open();
        StorageWindow second = open();
        first.library.keep(played("a", "14253"));
        second.library.keep(played("a", "15243"));
    }
    EXPECT_EQ(wins(), 1);
    EXPECT_THAT(storedGames(), UnorderedElementsAre("14253", "15243"));
}

TEST_F(Keeping, TwoWindowsThatResumeOneGameTogetherEachCountTheirOwn) {
    open().library.keep(played("a", "14"));
    {
        StorageWindow first = open();
        StorageWindow second = open();
        const Match one = first.resume().value_or(Match());
        // As in another process, which cannot see the first one's hold yet.
        setHeldHere(folder.path(), "a", false);
        const Match two = second.resume().value_or(Match());
        first.library.keep(playedOn(one, "253"));
        first.store.drain();
        second.library.keep(playedOn(two, "5"));
        second.library.keep(playedOn(two, "529"));
        second.library.leave(playedOn(two, "529"));
    }
    EXPECT_EQ(wins(), 2);
    EXPECT_THAT(storedGames(), UnorderedElementsAre("14253", "14529"));
}

TEST_F(Keeping, AGameWhoseEndIsNotWrittenYetIsNotResumedElsewhere) {
    StorageWindow window = open();
    window.library.keep(played("a", "1425"));
    window.store.drain();
    disk.fill();
    window.library.leave(played("a", "14253"));
    EXPECT_FALSE(open().resume());
}

TEST_F(Keeping, OpeningTheWindowsOwnGameFromTheHistoryChangesNothingAboutIt) {
    StorageWindow window = open();
    const Match study = studyOf("a", "14");
    window.library.keep(commented(study, "hm"));
    EXPECT_EQ(window.load(1).matchId, "a");
    window.library.keep(study);
    EXPECT_THAT(window.games(), testing::Not(testing::Contains("14/hm")));
}

TEST_F(Keeping, AStudySurvivesAndNeverComesBackAsOnesOwnGame) {
    {
        StorageWindow window = open();
        window.library.keep(played("own", "15"));
        window.library.keep(studyOf("file", "123"));
        EXPECT_THAT(window.games(), IsEmpty());
        window.library.keep(commented(studyOf("file", "123"), "why?"));
        EXPECT_THAT(window.games(), ElementsAre("123/why?"));
    }
    StorageWindow later = open();
    EXPECT_EQ(gistOf(later.resume()), "15");
    EXPECT_FALSE(later.resume());
}

TEST_F(Keeping, AKillAtAnyStepOfTheLastMoveCountsTheGameAndItsSeriesOnce) {
    int finished = 0;
    const int steps = forEachStep(Fault::FromThenOn, [&](const auto& arm) {
        {
            StorageWindow window = open();
            window.store.update([series = pair](StoredData& data) { data.series = series; });
            window.library.keep(played("a", "1425", pair.nextSeats()));
            window.store.drain();
            arm();
            window.library.keep(played("a", "14253", pair.nextSeats()));
            EXPECT_EQ(window.store.data().series.wins[0], 1);
        }
        disk.mend();
        StorageWindow later = open();
        if (const auto match = later.resume()) {
            EXPECT_EQ(later.total(), Tally());
            later.library.leave(playedOn(*match, "3"));
        } else {
            ++finished;
        }
        EXPECT_TRUE(later.store.drain());
        EXPECT_EQ(later.total(), (Tally{1, 0, 0}));
        EXPECT_EQ(later.store.data().series, (Series{pair.names, {1, 0}}));
        EXPECT_THAT(later.games(), ElementsAre("14253"));
    });
    // The transaction, and the sync and the rename of the settings.
    EXPECT_EQ(steps, 3);
    EXPECT_EQ(finished, steps);
}

TEST_F(Keeping, OneFaultAtAnyStepOfTheLastMoveIsMadeUpFor) {
    forEachStep(Fault::Once, [&](const auto& arm) {
        StorageWindow window = open();
        arm();
        window.library.leave(played("a", "14253"));
        EXPECT_TRUE(window.store.drain() || window.store.drain());
        EXPECT_EQ(wins(), 1);
        EXPECT_THAT(window.games(), ElementsAre("14253"));
    });
}

TEST_F(Keeping, NoFinishedGameIsDroppedWhileSavingFails) {
    StorageWindow window = open();
    disk.fill();
    for (int game = 0; game < 70; ++game) {
        window.library.leave(played("g" + std::to_string(game), "14253"));
    }
    EXPECT_FALSE(window.store.drain());
    EXPECT_THAT(kindsOf(window.store), ElementsAre(Kind::CannotSave));
    EXPECT_EQ(window.total(), (Tally{70, 0, 0}));
    disk.mend();
    EXPECT_TRUE(window.store.drain());
    EXPECT_THAT(window.store.troubles(), IsEmpty());
    EXPECT_EQ(window.entries().size(), 70U);
    EXPECT_EQ(open().store.data().scores.streak(medium), (Streak{70, 70}));
}

TEST_F(Keeping, SavesOfOneGameWaitAsOne) {
    StorageWindow window = open();
    disk.fill();
    const auto token = std::make_shared<int>();
    for (int save = 0; save < 500; ++save) {
        window.store.commit({{[token](Journal& journal) { journal.add({}); }, {}, "game"}});
    }
    EXPECT_FALSE(window.store.drain());
    EXPECT_EQ(token.use_count(), 2);
}

TEST_F(Keeping, SettingsThatAreOlderDamagedOrDeletedCatchUp) {
    win("a");
    const QByteArray older = bytesOf(ini);
    const std::vector<std::function<void()>> mishaps = {
        [&] { put(ini, older); },
        [&] { QFile::remove(ini); },
        [&] { put(ini, bytesOf(ini).chopped(40)); },
        [&] {
            QFile::remove(ini);
            QFile::remove(goodIni);
        },
        [&] {
            put(ini, bytesOf(ini).replace("last=", "last=?"));
            QFile::remove(goodIni);
        },
        [&] {
            put(ini, bytesOf(ini).left(200));
            QFile::remove(goodIni);
        }};
    int games = 1;
    for (const auto& mishap : mishaps) {
        win("g" + std::to_string(++games));
        mishap();
        EXPECT_EQ(wins(), games);
        EXPECT_EQ(open().store.data().scores.streak(medium), (Streak{games, games}));
    }
}

TEST_F(Keeping, ADatabaseThatIsOlderOrDeletedCountsNothingTwiceAndMissesNothingNew) {
    open().library.keep(played("a", "1425"));
    const QByteArray older = bytesOf(database);
    for (int round = 0; round < 2; ++round) {
        StorageWindow window = open();
        window.library.keep(playedOn(window.resume().value_or(Match()), "3"));
        EXPECT_EQ(window.total().xWins, 1);
        window.store.drain();
        EXPECT_EQ(window.total().xWins, 1);
        put(database, older);
    }
    win("b");
    EXPECT_EQ(wins(), 2);
    StorageWindow window = open();
    window.store.drain();
    ASSERT_TRUE(QFile::remove(database));
    window.library.leave(played("c", "14253"));
    EXPECT_TRUE(window.store.drain());
    EXPECT_EQ(wins(), 3);
}

TEST_F(Keeping, AResetIsUndoneAndAddsToWhatWasPlayedSince) {
    StorageWindow window = open();
    window.store.update([series = pair](StoredData& data) { data.series = series; });
    window.library.leave(played("a", "14253"));
    window.library.leave(played("b", "14253", pair.nextSeats()));
    window.library.resetScores(rulesOf(15, 5), false);
    EXPECT_EQ(window.total().xWins, 2);
    window.library.resetScores(Rules(), true);
    EXPECT_EQ(window.total(), Tally());
    EXPECT_EQ(window.store.data().series, pair);
    window.library.leave(played("c", "14253"));
    window.library.leave(played("d", "14253", pair.nextSeats()));
    EXPECT_EQ(window.trash().size(), 1U);
    EXPECT_EQ(wins(), 2);
    window.library.undoReset();
    window.library.undoReset();
    const StoredData shown = window.store.data();
    EXPECT_EQ(window.total().xWins, 4);
    EXPECT_EQ(shown.scores.streak(medium), (Streak{2, 2}));
    EXPECT_EQ(shown.series.wins[0], 2);
    EXPECT_THAT(window.trash(), IsEmpty());
    EXPECT_TRUE(open().store.data() == shown);
}

TEST_F(Keeping, AResetComesBackFromTheTrashOnceAndALossSinceStillEndsTheStreak) {
    win("a");
    StorageWindow window = open();
    window.library.resetScores({}, true);
    window.library.leave(played("b", "142596"));
    const qint64 item = window.trash().at(0).id;
    EXPECT_FALSE(open().restore(item));
    EXPECT_TRUE(window.restore(item));
    window.library.undoReset();
    window.store.drain();
    EXPECT_EQ(window.total(), (Tally{1, 1, 0}));
    EXPECT_EQ(window.store.data().scores.streak(medium), (Streak{0, 1}));
}

TEST_F(Keeping, ASeriesThatIsReplacedComesBackAndTheOtherGoesToTheTrashInTurn) {
    StorageWindow window = open();
    const Series first{pair.names, {3, 2}, 1};
    const Series second{{"Cy", "Di"}, {0, 1}};
    for (const Series& series : {pair, first, second}) {
        window.store.update([series](StoredData& data) { data.series = series; });
    }
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_EQ(window.store.data().series, first);
    EXPECT_EQ(window.trash().size(), 1U);
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_EQ(open().store.data().series, second);
}

TEST_F(Keeping, AReplacedFileComesBackAndIsNotReplacedWhereTheTrashCannotTakeIt) {
    StorageWindow window = open();
    const QString path = pathOf("mine.sgf");
    const auto write = [&](const QByteArray& bytes) {
        return window.await<DiskFailure>(
            [&](auto done) { window.store.writeFile(path, bytes, &window.store, done); });
    };
    const QByteArray old("old\0\xff", 5);
    EXPECT_FALSE(write(old) || write("new"));
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_EQ(bytesOf(path), old);
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_EQ(bytesOf(path), "new");
    disk.failAt(0, Fault::Once);
    EXPECT_TRUE(write("newer"));
    EXPECT_EQ(bytesOf(path), "new");
}

TEST_F(Keeping, TheTrashKeepsThirtyDays) {
    open().library.leave(played("a", "12"));
    for (const int days : {29, 31}) {
        Sql(database).run("UPDATE trash SET time = ?",
                          {QDateTime::currentDateTimeUtc().addDays(-days).toMSecsSinceEpoch()});
        StorageWindow window = open();
        EXPECT_FALSE(window.resume());
        EXPECT_EQ(window.trash().size(), days == 29 ? 1U : 0U);
    }
    EXPECT_EQ(Sql(database).value("SELECT count(*) FROM games").toInt(), 0);
}

} // namespace
} // namespace tictactoe
