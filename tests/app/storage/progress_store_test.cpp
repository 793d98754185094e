#include "app/library/progress_store.h"

#include "support/samples.h"
#include "support/stores.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Progress sampleProgress() {
    const DayNumber eve = dayNumberOf(QDate(2026, 12, 24));
    Progress progress;
    progress.notePuzzle("0123456789ab", 500, PuzzleResult::Solved, eve);
    progress.notePuzzle("ba9876543210", 600, PuzzleResult::Failed, eve + 1);
    progress.noteLesson("three-in-a-row", 0);
    progress.noteLesson("blocking", 1);
    return progress;
}

QByteArray sampleProgressBytes() {
    return QByteArray::fromStdString(sampleBytes("progress-v1.ini"));
}

// Unlike noting a puzzle, it shows if it is done twice.
void countOneMore(Progress& progress) {
    ++progress.ratedPuzzles;
}

struct ProgressFolder : DataFolder {
    QString path = pathOf("progress.ini");

    struct Window {
        Store store;
        ProgressStore progress{store};

        Window(const QString& folder, Disk& disk) : store(folder, disk) {}
        const Progress& loaded() {
            progress.load(&store, [] {});
            store.drain();
            return progress.progress();
        }
    };
    Window open() { return {folder.path(), disk}; }
};

TEST_F(ProgressFolder, TheOldFileOpensWholeHoweverAnEditorSavedIt) {
    EXPECT_EQ(dayNumberOf(QDate(1970, 1, 2)), 1);
    put(path,
        QByteArray("\xef\xbb\xbf# mine\n" + sampleProgressBytes().trimmed()).replace("\n", "\r\n"));
    Window window = open();
    EXPECT_EQ(window.loaded(), sampleProgress());
    EXPECT_THAT(window.store.troubles(), IsEmpty());
}

TEST_F(ProgressFolder, AllOfItIsStored) {
    open().progress.update([](Progress& progress) { progress = sampleProgress(); });
    EXPECT_EQ(open().loaded(), sampleProgress());
}

TEST_F(ProgressFolder, AnOldFileCutAtAnyByteIsNamedAndRestored) {
    const QByteArray bytes = sampleProgressBytes();
    put(path + ".good", bytes);
    for (qsizetype size = 0; size < bytes.size() - 1; ++size) {
        put(path, bytes.first(size));
        Window window = open();
        ASSERT_EQ(window.loaded(), sampleProgress()) << size;
        ASSERT_THAT(kindsOf(window.store), ElementsAre(Kind::Restored)) << size;
    }
}

TEST_F(ProgressFolder, ABadValueCostsOnlyItsLine) {
    for (const auto& [good, bad] : {std::pair("blocking=2", "blocking=4"),
                                    {"rating=504", "rating=-1"},
                                    {"rated=2", "rated=99999999999"},
                                    {"2026-12-24=600", "2026-13-24=600"},
                                    {"due 2026-12-26", "due soon"}}) {
        put(path, sampleProgressBytes().replace(good, bad));
        const Progress progress = open().loaded();
        EXPECT_NE(progress, sampleProgress()) << bad;
        EXPECT_TRUE(progress.hasSolved("0123456789ab") &&
                    progress.rating >= Progress::lowestRating &&
                    progress.starsOf("blocking") <= Progress::mostStars)
            << bad;
    }
}

TEST_F(ProgressFolder, AChangeShowsAtOnceAndJoinsWhatWasStored) {
    put(path, sampleProgressBytes());
    Window window = open();
    window.progress.update([](Progress& progress) { progress.noteLesson("fork", 0); });
    EXPECT_EQ(window.progress.progress().starsOf("fork"), 3);
    EXPECT_TRUE(window.store.drain());
    EXPECT_EQ(window.progress.progress().stars.size(), 3U);
    EXPECT_EQ(open().loaded(), window.progress.progress());
}

TEST_F(ProgressFolder, TheAnswerToLoadComesWithTheProgress) {
    put(path, sampleProgressBytes());
    Window window = open();
    Progress seen;
    window.progress.load(&window.store, [&] { seen = window.progress.progress(); });
    window.store.drain();
    EXPECT_EQ(seen, sampleProgress());
}

TEST_F(ProgressFolder, TwoWindowsBothCount) {
    Window first = open();
    Window second = open();
    for (int round = 0; round < 3; ++round) {
        for (Window* window : {&first, &second}) {
            window->progress.update(countOneMore);
            EXPECT_TRUE(window->store.drain());
        }
    }
    EXPECT_EQ(first.loaded().ratedPuzzles, 6);
}

TEST_F(ProgressFolder, WithoutACopyWhatCanBeReadIsKept) {
    put(path, sampleProgressBytes().first(40));
    Window window = open();
    EXPECT_EQ(window.loaded().rating, 504);
    EXPECT_THAT(kindsOf(window.store), ElementsAre(Kind::Damaged));
}

TEST_F(ProgressFolder, ANewerFileIsLeftAlone) {
    const QByteArray newer = sampleProgressBytes().replace("version=1", "version=99");
    put(path, newer);
    Window window = open();
    window.progress.update(countOneMore);
    window.store.drain();
    EXPECT_THAT(kindsOf(window.store), ElementsAre(Kind::NewerVersion));
    EXPECT_EQ(window.progress.progress().ratedPuzzles, 1);
    EXPECT_EQ(bytesOf(path), newer);
}

TEST_F(ProgressFolder, AFaultAtAnyStepLosesNothingAndCountsNothingTwice) {
    const int steps = forEachStep(Fault::FromThenOn, [&](const std::function<void()>& arm) {
        put(path, sampleProgressBytes());
        Window window = open();
        window.store.drain();
        arm();
        window.progress.update(countOneMore);
        const bool saved = window.store.drain();
        EXPECT_EQ(saved, !disk.hasFailed());
        EXPECT_EQ(saved, window.store.troubles().empty());

        disk.mend();
        EXPECT_TRUE(window.store.drain());
        EXPECT_THAT(window.store.troubles(), IsEmpty());
        EXPECT_EQ(open().loaded().ratedPuzzles, 3);
    });
    EXPECT_EQ(steps, 1);
}

} // namespace
} // namespace tictactoe
