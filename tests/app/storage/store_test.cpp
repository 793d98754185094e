#include "app/storage/store.h"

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
        const DecodedSettings stored = decodeSettings(bytesOf(layout.settings()));
        EXPECT_EQ(stored.state, DecodedSettings::State::Sound);
        return drawsIn(stored.data);
    }
};

TEST_F(Storage, AStartThatChangesNothingWritesNothing) {
    EXPECT_TRUE(Store(layout.pathOf("data")).drain());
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
            const QString file = storedDraws() == 1 ? layout.settings() : layout.goodSettings();
            EXPECT_THAT(store.troubles(),
                        ElementsAre(StorageTrouble{Kind::CannotSave, file, FaultyDisk::reason}));
        }
        disk.mend();
        EXPECT_TRUE(store.drain());
        EXPECT_THAT(store.troubles(), IsEmpty());
        EXPECT_EQ(storedDraws(), 2);
        EXPECT_EQ(bytesOf(layout.goodSettings()), bytesOf(layout.settings()));
        EXPECT_THAT(files(), ElementsAre("tictactoe.ini", "tictactoe.ini.good"));
    });
    EXPECT_EQ(steps, 12);
}

TEST_F(Storage, AKillWhileMendingLosesNothing) {
    forEachStep(Fault::Kill, [&](const auto& arm) {
        Store(folder.path(), disk).update(addDraw);
        put(layout.settings(), "[format]\nver");
        arm();
        Store(folder.path(), disk).drain();
        disk.mend();
        EXPECT_EQ(drawsIn(Store(folder.path(), disk).data()), 1);
    });
}

TEST_F(Storage, ItTriesAgainByItselfAndTheWarningGoes) {
    put(layout.pathOf("in the way"), "a file, not a folder");
    Store store(layout.pathOf("in the way/data"));
    const QSignalSpy found(&store, &Store::troubleFound);
    const QSignalSpy changed(&store, &Store::troublesChanged);
    store.update(addDraw);
    store.drain();
    store.update(addDraw);
    EXPECT_FALSE(store.drain());
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::CannotSave));

    ASSERT_TRUE(QFile::remove(layout.pathOf("in the way")));
    ASSERT_TRUE(QTest::qWaitFor([&] { return store.troubles().empty(); }, 60'000));
    EXPECT_TRUE(store.isSaved());
    EXPECT_EQ(found.size(), 1);
    EXPECT_EQ(changed.size(), 2);
    EXPECT_EQ(drawsIn(Store(layout.pathOf("in the way/data")).data()), 2);
}

TEST_F(Storage, QuittingLearnsWhetherAllIsSaved) {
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
    FileLock lock = takeLock(layout.settingsLock());
    ASSERT_TRUE(lock.held);
    Store store(folder.path());
    store.queue().setPatience(std::chrono::hours(1));
    store.update(addDraw);
    EXPECT_EQ(drawsIn(store.data()), 2);
    bool written = false;
    store.writeFile(layout.pathOf("other"), "x", &store, [&](const auto& no) { written = !no; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return written; }, 60'000));
    EXPECT_THAT(store.troubles(), IsEmpty());

    store.queue().setPatience({});
    EXPECT_FALSE(store.drain());
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Locked));
    EXPECT_EQ(storedDraws(), 1);
    lock = {};
    EXPECT_TRUE(store.drain());
    EXPECT_EQ(storedDraws(), 2);
}

TEST_F(Storage, WhatWaitsStaysBoundedAndStillAddsUpWithAnotherWindow) {
    const Matchup easy{Rival::make(Rules(), Opponent::Easy, 0)};
    Store store(folder.path(), disk);
    disk.fill();
    const auto token = std::make_shared<int>();
    for (int count = 0; count < 500; ++count) {
        store.update([token](StoredData& data) { addDraw(data); });
    }
    store.update([](StoredData& data) { data.preferences.theme = Theme::Dark; });
    ASSERT_FALSE(store.drain());
    EXPECT_LE(token.use_count(), 1 + std::int64_t{SettingsFile::mostWaiting});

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
        store.queue().setPatience(std::chrono::minutes(1));
        for (int count = 0; count < 25; ++count) {
            store.update(addDraw);
            store.update(addDraw);
            store.drain();
        }
    };
    std::thread second(write);
    write();
    second.join();
    EXPECT_EQ(storedDraws(), 100);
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
    ASSERT_TRUE(QDir().mkdir(layout.settings()));
    Store store(folder.path());
    store.update(addDraw);
    EXPECT_FALSE(store.drain());
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::CannotRead));
    ASSERT_TRUE(QDir().rmdir(layout.settings()));
    EXPECT_TRUE(store.drain());
    EXPECT_THAT(store.troubles(), IsEmpty());
}

} // namespace
} // namespace tictactoe
