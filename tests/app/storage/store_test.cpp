#include "app/library/store.h"

#include "app/storage/files.h"
#include "app/storage/trouble_text.h"
#include "support/stores.h"

#include <QSignalSpy>
#include <QTest>

#include <thread>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Storage : DataFolder {
    [[nodiscard]] std::int64_t storedDraws() const {
        const Store store(folder.path());
        EXPECT_THAT(store.troubles(), IsEmpty());
        return drawsIn(store.data());
    }
};

TEST_F(Storage, AStartThatChangesNothingWritesNothing) {
    EXPECT_TRUE(Store(pathOf("data")).drain());
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST_F(Storage, AFaultAtAnyStepIsReportedTrulyAndMadeUpFor) {
    const int steps = forEachStep(Fault::FromThenOn, [&](const auto& arm) {
        Store store(folder.path(), disk);
        store.update(addDraw);
        store.drain();
        arm();
        store.update(addDraw);
        EXPECT_EQ(drawsIn(store.data()), 2);
        const bool saved = store.drain();
        EXPECT_NE(saved, disk.hasFailed());
        if (!saved) {
            EXPECT_EQ(storedDraws(), 1);
            EXPECT_THAT(store.troubles(),
                        ElementsAre(StorageTrouble{Kind::CannotSave, ini, FaultyDisk::reason}));
        }
        disk.mend();
        EXPECT_TRUE(store.drain());
        EXPECT_THAT(store.troubles(), IsEmpty());
        EXPECT_EQ(storedDraws(), 2);
        EXPECT_EQ(bytesOf(goodIni), bytesOf(ini));
        EXPECT_THAT(files(), ElementsAre("library.sqlite", "tictactoe.ini", "tictactoe.ini.good"));
    });
    EXPECT_EQ(steps, 2);
}

TEST_F(Storage, AKillWhileMendingLosesNothing) {
    forEachStep(Fault::FromThenOn, [&](const auto& arm) {
        Store(folder.path(), disk).update(addDraw);
        put(ini, "[format]\nver");
        arm();
        Store(folder.path(), disk).drain();
        disk.mend();
        EXPECT_EQ(drawsIn(Store(folder.path(), disk).data()), 1);
    });
}

TEST_F(Storage, ItTriesAgainByItselfAndTheWarningGoes) {
    put(pathOf("in the way"), "a file, not a folder");
    Store store(pathOf("in the way/data"));
    const QSignalSpy found(&store, &Store::troubleFound);
    const QSignalSpy ended(&store, &Store::troubleEnded);
    store.update(addDraw);
    store.drain();
    store.update(addDraw);
    EXPECT_FALSE(store.drain());
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::CannotSave));

    ASSERT_TRUE(QFile::remove(pathOf("in the way")));
    ASSERT_TRUE(QTest::qWaitFor([&] { return store.troubles().empty(); }, 60'000));
    EXPECT_TRUE(store.isSaved());
    ASSERT_EQ(found.size(), 1);
    ASSERT_EQ(ended.size(), 1);
    EXPECT_EQ(ended[0][0].value<StorageTrouble>(), found[0][0].value<StorageTrouble>());
    EXPECT_EQ(drawsIn(Store(pathOf("in the way/data")).data()), 2);
}

TEST_F(Storage, QuittingLearnsWhetherAllIsSaved) {
    Store(folder.path()).update([](StoredData& /*data*/) {});
    Store store(folder.path(), disk);
    const auto flushed = [&] {
        std::optional<bool> answer;
        store.flush([&](bool saved) { answer = saved; });
        EXPECT_FALSE(answer);
        EXPECT_TRUE(QTest::qWaitFor([&] { return answer.has_value(); }, 60'000));
        return answer;
    };
    EXPECT_EQ(flushed(), true);
    disk.fill();
    store.update(addDraw);
    EXPECT_EQ(flushed(), false);
    EXPECT_THAT(TroubleText::all(store.troubles()).toStdString(),
                testing::HasSubstr("tictactoe.ini (No room in the test)"));
    disk.mend();
    EXPECT_EQ(flushed(), true);
    EXPECT_EQ(storedDraws(), 1);
}

TEST_F(Storage, AHeldLockStopsNeitherTheStartNorAChangeNorOtherFiles) {
    Store(folder.path()).update(addDraw);
    Sql other(database);
    other.script("BEGIN IMMEDIATE");
    Store store(folder.path());
    store.database()->setPatience({});
    store.update(addDraw);
    EXPECT_EQ(drawsIn(store.data()), 2);
    bool written = false;
    store.writeFile(pathOf("other"), "x", &store, [&](const auto& no) { written = !no; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return written; }, 60'000));

    EXPECT_FALSE(store.drain());
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Locked));
    EXPECT_EQ(storedDraws(), 1);
    other.script("ROLLBACK");
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(storedDraws(), 2);
}

TEST_F(Storage, ALockThatEndsInTimeIsNoTrouble) {
    Store(folder.path()).update(addDraw);
    Sql other(database);
    other.script("BEGIN IMMEDIATE");
    Store store(folder.path());
    const QSignalSpy found(&store, &Store::troubleFound);
    store.database()->setPatience(std::chrono::minutes(1));
    store.update(addDraw);
    EXPECT_EQ(storedDraws(), 1);
    other.script("ROLLBACK");
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(found.size(), 0);
}

TEST_F(Storage, WhatWaitsStillAddsUpWithAnotherWindow) {
    const Matchup easy{Rival::make(Rules(), Opponent::Easy, 0)};
    Store store(folder.path(), disk);
    disk.fill();
    for (int count = 0; count < 500; ++count) {
        store.update(addDraw);
    }
    store.update([](StoredData& data) { data.preferences.theme = Theme::Dark; });
    ASSERT_FALSE(store.drain());

    Store(folder.path()).update([easy](StoredData& data) {
        addDraw(data);
        data.scores.record(easy, Outcome::XWins);
        data.choices.side = Mark::O;
    });
    disk.mend();
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(store.data().scores.total(Rules()), (Tally{1, 0, 501}));
    EXPECT_EQ(store.data().scores.streak(easy.rival), (Streak{1, 1}));
    EXPECT_EQ(store.data().choices.side, Mark::O);
    EXPECT_EQ(store.data().preferences.theme, Theme::Dark);
    EXPECT_EQ(Store(folder.path()).data(), store.data());
}

TEST_F(Storage, TwoWritersAtOnceLoseNothing) {
    const auto write = [&] {
        Store store(folder.path(), disk);
        store.database()->setPatience(std::chrono::minutes(1));
        for (int count = 0; count < 10; ++count) {
            store.update(addDraw);
            store.update(addDraw);
            store.drain();
        }
    };
    std::thread second(write);
    write();
    second.join();
    EXPECT_EQ(storedDraws(), 40);
}

TEST_F(Storage, ReloadingBringsTheOtherWindowsChanges) {
    Store store(folder.path());
    store.drain();
    const QSignalSpy changed(&store, &Store::changed);
    Store(folder.path()).update(addDraw);
    store.reload();
    store.reload();
    EXPECT_EQ(drawsIn(store.data()), 0);
    store.drain();
    EXPECT_EQ(drawsIn(store.data()), 1);
    EXPECT_EQ(changed.size(), 1);
}

TEST_F(Storage, AFileThatCannotBeReadIsNamedUntilItCan) {
    ASSERT_TRUE(QDir().mkdir(ini));
    Store store(folder.path());
    store.update(addDraw);
    EXPECT_FALSE(store.drain());
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::CannotRead));
    ASSERT_TRUE(QDir().rmdir(ini));
    EXPECT_TRUE(store.drain());
    EXPECT_THAT(store.troubles(), IsEmpty());
}

} // namespace
} // namespace tictactoe
