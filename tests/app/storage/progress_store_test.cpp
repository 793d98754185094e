#include "app/storage/progress_store.h"

#include "app/storage/files.h"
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
    QString path = layout.pathOf("progress.ini");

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

TEST(ProgressFormat, TheSampleReadsWholeAndIsWhatIsWritten) {
    EXPECT_EQ(dayNumberOf(QDate(1970, 1, 2)), 1);
    const DecodedProgress decoded = decodeProgress(sampleProgressBytes());
    EXPECT_EQ(decoded.state, DecodedProgress::State::Sound);
    EXPECT_EQ(decoded.progress, sampleProgress());
    EXPECT_EQ(encodeProgress(sampleProgress()), sampleProgressBytes());
}

TEST(ProgressFormat, ReadsWhatAnEditorSaves) {
    const QByteArray edited = "\xef\xbb\xbf# mine\n" + sampleProgressBytes().trimmed();
    const DecodedProgress decoded = decodeProgress(QByteArray(edited).replace("\n", "\r\n"));
    EXPECT_EQ(decoded.state, DecodedProgress::State::Sound);
    EXPECT_EQ(decoded.progress, sampleProgress());
}

TEST(ProgressFormat, ACutAtAnyByteIsSeenAndNeverMisread) {
    const QByteArray bytes = sampleProgressBytes();
    for (qsizetype size = 0; size < bytes.size() - 1; ++size) {
        const DecodedProgress decoded = decodeProgress(bytes.first(size), sampleProgress());
        EXPECT_EQ(decoded.state, DecodedProgress::State::Damaged) << size;
        EXPECT_EQ(decoded.progress, sampleProgress()) << size;
    }
}

TEST(ProgressFormat, ABadValueCostsOnlyItsLine) {
    for (const auto& [good, bad] : {std::pair("blocking=2", "blocking=4"),
                                    {"rating=504", "rating=-1"},
                                    {"rated=2", "rated=99999999999"},
                                    {"2026-12-24=600", "2026-13-24=600"},
                                    {"due 2026-12-26", "due soon"},
                                    {"version=1", "version=0"}}) {
        const DecodedProgress decoded = decodeProgress(sampleProgressBytes().replace(good, bad));
        EXPECT_EQ(decoded.state, DecodedProgress::State::Damaged) << bad;
        EXPECT_TRUE(decoded.progress.hasSolved("0123456789ab")) << bad;
    }
}

TEST_F(ProgressFolder, NothingIsReadOrWrittenUntilItIsWanted) {
    put(path, "junk");
    Window window = open();
    window.store.drain();
    EXPECT_THAT(window.store.troubles(), IsEmpty());
    EXPECT_EQ(bytesOf(path), "junk");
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

TEST_F(ProgressFolder, AHeldLockOnlyDelaysTheSave) {
    Window window = open();
    window.store.queue().setPatience(std::chrono::milliseconds(0));
    FileLock lock = takeLock(layout.pathOf("progress.lock"));
    window.progress.update(countOneMore);
    EXPECT_FALSE(window.store.drain());
    lock.held.reset();
    EXPECT_TRUE(window.store.drain());
    EXPECT_EQ(open().loaded().ratedPuzzles, 1);
}

TEST_F(ProgressFolder, ADamagedFileIsNamedKeptAndRestored) {
    open().progress.update([](Progress& progress) { progress = sampleProgress(); });
    const QByteArray cut = bytesOf(path).first(40);
    put(path, cut);
    Window window = open();
    EXPECT_EQ(window.loaded(), sampleProgress());
    window.store.drain();
    ASSERT_THAT(kindsOf(window.store), ElementsAre(Kind::Restored));
    EXPECT_EQ(window.store.troubles()[0].path, path);
    EXPECT_EQ(bytesOf(window.store.troubles()[0].detail), cut);
    EXPECT_EQ(bytesOf(path), sampleProgressBytes());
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
    EXPECT_FALSE(window.store.drain());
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
        EXPECT_EQ(decodeProgress(bytesOf(path)).state, DecodedProgress::State::Sound);

        disk.mend();
        EXPECT_TRUE(window.store.drain());
        EXPECT_THAT(window.store.troubles(), IsEmpty());
        EXPECT_EQ(decodeProgress(bytesOf(path)).progress.ratedPuzzles, 3);
        EXPECT_EQ(bytesOf(path + ".good"), bytesOf(path));
    });
    EXPECT_GE(steps, 10);
}

} // namespace
} // namespace tictactoe
