#include "app/storage/files.h"

#include "app/storage/trouble_text.h"
#include "support/stores.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

struct CheckedWrite : DataFolder {
    QString path = pathOf("game.sgf");
};

TEST_F(CheckedWrite, AFaultAtAnyStepLeavesTheOldFileAndNoScrap) {
    const QByteArray fresh(40'000, 'n');
    const int steps = forEachStep(Fault::Once, [&](const auto& arm) {
        put(path, "old");
        arm();
        const DiskFailure failure = writeAtomically(path, fresh, disk);
        EXPECT_EQ(failure, disk.hasFailed() ? FaultyDisk::reason : DiskFailure());
        EXPECT_TRUE(bytesOf(path) == (failure ? "old" : fresh));
        EXPECT_THAT(files(), ElementsAre("game.sgf"));
    });
    // The sync and the rename.
    EXPECT_EQ(steps, 2);
}

TEST_F(CheckedWrite, WaitsBrieflyForAFileThatIsInUse) {
    struct BusyDisk : Disk {
        int refusals = 3;
        DiskFailure rename(const QString& from, const QString& to, bool& inUse) override {
            inUse = refusals-- > 0;
            return inUse ? DiskFailure("In use") : Disk::rename(from, to, inUse);
        }
    } busy;
    EXPECT_FALSE(writeAtomically(path, "new", busy));
    busy.refusals = 1000;
    EXPECT_EQ(writeAtomically(path, "newer", busy), "In use");
    EXPECT_EQ(bytesOf(path), "new");
    EXPECT_THAT(files(), ElementsAre("game.sgf"));
}

TEST_F(CheckedWrite, RefusesAFolderAndMakesNone) {
    EXPECT_EQ(writeAtomically(folder.path(), "new"), TroubleText::notAFile());
    EXPECT_TRUE(writeAtomically(pathOf("no/such.sgf"), "new"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

#ifndef Q_OS_WIN
TEST_F(CheckedWrite, FollowsLinksAndKeepsPermissions) {
    const QString link = pathOf("link");
    ASSERT_TRUE(QFile::link("game.sgf", pathOf("middle")) && QFile::link("middle", link));
    EXPECT_FALSE(writeAtomically(link, "first"));
    ASSERT_TRUE(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
    const auto permissions = QFile::permissions(path);
    EXPECT_FALSE(writeAtomically(link, "second"));
    EXPECT_TRUE(QFileInfo(link).isSymbolicLink());
    EXPECT_EQ(bytesOf(path), "second");
    EXPECT_EQ(QFile::permissions(path), permissions);

    ASSERT_TRUE(QFile::link("circle", pathOf("circle")));
    EXPECT_EQ(writeAtomically(pathOf("circle"), "new"), TroubleText::notAFile());
}
#endif

TEST_F(CheckedWrite, TheScrapOfAKillGoesOnceItIsOld) {
    put(scrapIn(folder.path()), "ne");
    Store(folder.path()).drain();
    ASSERT_EQ(files().size(), 1U);
    makeOld(pathOf(QString::fromStdString(files().front())));
    Store(folder.path()).drain();
    EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(CheckedWrite, TheStoreWritesAnyFileAndAnswersOnlyTheLiving) {
    Store store(folder.path(), disk);
    std::vector<DiskFailure> answers;
    const auto note = [&](const DiskFailure& failure) { answers.push_back(failure); };
    {
        QObject gone;
        store.writeFile(path, "first", &gone, note);
    }
    store.writeFile(path, "second", &store, note);
    store.drain();
    disk.fill();
    store.writeFile(pathOf("other"), "third", &store, note);
    EXPECT_TRUE(store.drain());
    EXPECT_THAT(answers, ElementsAre(std::nullopt, FaultyDisk::reason));
    EXPECT_EQ(bytesOf(path), "second");
}

} // namespace
} // namespace tictactoe
