#include "app/storage/history.h"

#include "app/storage/history_index.h"
#include "app/storage/trouble_text.h"
#include "support/keepers.h"

#include <QSignalSpy>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct PastGames : KeptGames {
    static constexpr auto foreign = "(;GM[4]SZ[15]PB[Ann]PW[Bo]DT[2001-02-03]RE[W+R];B[hh]XY[1])";

    StorageWindow window{folder.path(), disk};

    static std::vector<HistoryEntry> listOf(StorageWindow& any) {
        std::optional<std::vector<HistoryEntry>> entries;
        any.history.list(&any.store, [&](auto found) { entries = std::move(found); });
        any.store.drain();
        EXPECT_TRUE(entries);
        return entries.value_or(std::vector<HistoryEntry>());
    }
    std::vector<std::string> ids() {
        std::vector<std::string> all;
        for (const HistoryEntry& entry : listOf(window)) {
            all.push_back(entry.id.toStdString() + (entry.isDamaged ? "!" : ""));
        }
        return all;
    }
    static PastGame load(StorageWindow& any, const QString& id) {
        PastGame past;
        any.history.load(id, &any.store, [&](PastGame found) { past = std::move(found); });
        any.store.drain();
        return past;
    }
    static void comment(StorageWindow& any, const QString& id, const std::string& text) {
        const PastGame past = load(any, id);
        Match match = Match::reopened(past.matchId, past.reading.games.at(0));
        match.setComment(match.current(), text);
        any.keeper.keep(match);
        any.store.drain();
    }
    DiskFailure exported(const QStringList& which) {
        DiskFailure answer = "No answer";
        window.history.exportTo(which, layout.pathOf("out.sgf"), &window.store,
                                [&](const DiskFailure& failure) { answer = failure; });
        window.store.drain();
        return answer;
    }
};

TEST_F(PastGames, TheListSaysWhatEachGameWasNewestFirst) {
    EXPECT_THAT(ids(), IsEmpty());
    const QSignalSpy changed(&window.history, &History::changed);
    const qint64 before = QDateTime::currentMSecsSinceEpoch();
    window.keeper.leave(played("won", "14253"));
    window.keeper.leave(longGame("left", 12));
    Match study = Match::opened("study", played("x", "12").toRecord());
    study.setComment(study.current(), "hm");
    window.keeper.leave(study);

    const auto entries = listOf(window);
    EXPECT_EQ(changed.size(), 3);
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_GE(entries[2].time, before);
    EXPECT_EQ(entries[2], (HistoryEntry{"won",
                                        entries[2].time,
                                        {"", "Medium"},
                                        Rules(),
                                        Ending{Outcome::XWins, EndReason::Line},
                                        5,
                                        false,
                                        Mark::X,
                                        Choices().rival(),
                                        1}));
    EXPECT_EQ(entries[1], (HistoryEntry{"left",
                                        entries[1].time,
                                        {},
                                        rulesOf(100, 10),
                                        {},
                                        12,
                                        false,
                                        {},
                                        Rival{rulesOf(100, 10)},
                                        1}));
    EXPECT_TRUE(entries[0].isStudy && !entries[0].rival && !entries[0].side);
    EXPECT_EQ(pastGame("won").info.date,
              entries[2].localTime().date().toString(Qt::ISODate).toStdString());
}

TEST_F(PastGames, FilesAddedChangedAndRemovedByHandAreNoticedAndDamagedOnesNamed) {
    window.keeper.leave(played("a", "14253"));
    window.keeper.leave(played("b", "14253"));
    EXPECT_THAT(ids(), ElementsAre("b", "a"));
    ASSERT_TRUE(QFile::remove(layout.pastGame("b")));
    put(layout.pastGame("a"), bytesOf(layout.pastGame("a")).chopped(6));
    put(layout.history() + "/Má hra.SGF", foreign);
    put(layout.history() + "/notes.txt", "no game");
    put(layout.pastGame("junk"), "no game");
    makeOld(layout.pastGame("junk"));
    EXPECT_THAT(ids(), ElementsAre("a!", "junk!", "Má hra.SGF"));

    const HistoryEntry added = listOf(window).back();
    EXPECT_EQ(added.localTime().date(), QDate(2001, 2, 3));
    EXPECT_EQ(added.result, (Ending{Outcome::OWins, EndReason::Resignation}));
    EXPECT_EQ(load(window, added.id).reading.games.size(), 1U);
    EXPECT_EQ(load(window, "b").failure, TroubleText::missing(layout.pastGame("b")));
}

TEST_F(PastGames, TheIndexSparesTheReadingAndIsRebuiltWhenDamaged) {
    window.keeper.leave(played("a", "14253"));
    put(layout.pastGame("b"), foreign);
    const QDateTime noon(QDate(2020, 1, 1), QTime(12, 0));
    const auto setTime = [&] {
        QFile file(layout.pastGame("b"));
        ASSERT_TRUE(file.open(QIODevice::Append) &&
                    file.setFileTime(noon, QFile::FileModificationTime));
    };
    setTime();
    const auto entries = listOf(window);
    // Only the index still knows the old name.
    put(layout.pastGame("b"), QByteArray(foreign).replace("Ann", "Eva"));
    setTime();
    StorageWindow second(folder.path(), disk);
    EXPECT_EQ(listOf(second), entries);

    QByteArray index = bytesOf(layout.historyIndex());
    index.back() = static_cast<char>(index.back() ^ 1);
    put(layout.historyIndex(), index);
    StorageWindow third(folder.path(), disk);
    EXPECT_EQ(listOf(third).at(1).names[0], "Eva");
}

TEST_F(PastGames, ALongRebuildShowsTheLatestFirstAndLetsSavesThrough) {
    constexpr int step = HistoryIndex::filesInOneStep;
    for (int game = 0; game <= step; ++game) {
        put(layout.pastGame(QString::number(game)), foreign);
    }
    makeOld(layout.pastGame("7"));
    std::vector<std::size_t> answers;
    const auto note = [&](const std::vector<HistoryEntry>& entries) {
        const bool hasOldest = std::any_of(entries.begin(), entries.end(),
                                           [](const auto& entry) { return entry.id == "7"; });
        EXPECT_EQ(hasOldest, entries.size() > step);
        answers.push_back(entries.size());
    };
    // Asked from the writer thread, so that both are in the queue before either begins.
    window.store.queue().run([&] {
        window.history.list(&window.store, note, note);
        window.store.writeFile(layout.pathOf("other"), "", &window.store,
                               [&](const auto& /*failure*/) { answers.push_back(0); });
    });
    window.store.drain();
    EXPECT_THAT(answers, ElementsAre(step, 0, step + 1));
}

TEST_F(PastGames, AnEditKeepsTheGamesPlaceAndNeverTouchesAFileFromElsewhere) {
    window.keeper.leave(played("a", "14253"));
    window.keeper.leave(played("b", "14253"));
    put(layout.pastGame("theirs"), foreign);
    comment(window, "a", "again");
    EXPECT_THAT(ids(), ElementsAre("b", "a", "theirs"));
    EXPECT_EQ(pastGame("a")[5].comment, "again");
    EXPECT_EQ(window.total(), (Tally{2, 0, 0}));

    comment(window, "theirs", "mine");
    EXPECT_EQ(bytesOf(layout.pastGame("theirs")), foreign);
    EXPECT_EQ(pastGame(listOf(window).at(0).id)[1].comment, "mine");
}

TEST_F(PastGames, TwoWindowsThatStudyOneGameBothKeepTheirWork) {
    window.keeper.leave(played("a", "14253"));
    comment(window, "a", "first");
    StorageWindow second(folder.path(), disk);
    comment(second, "a", "second");
    EXPECT_EQ(pastGame("a")[5].comment, "first");
    EXPECT_EQ(pastGame(listOf(window).at(0).id)[5].comment, "second");
}

TEST_F(PastGames, ADeletedGameDoesNotComeBackWhenItIsLeft) {
    const Match match = played("a", "14253");
    window.keeper.keep(match);
    window.keeper.leave(played("b", "14253"));
    DiskFailure answer = "No answer";
    window.history.remove({"a"}, &window.store, [&](const auto& failure) { answer = failure; });
    window.store.drain();
    EXPECT_FALSE(answer);
    window.keeper.leave(match);
    EXPECT_THAT(ids(), ElementsAre("b"));
}

TEST_F(PastGames, AnExportIsOneCollectionOrNothing) {
    window.keeper.leave(played("a", "14253"));
    window.keeper.leave(longGame("b", 12));
    EXPECT_FALSE(exported({"b", "a"}));
    const QByteArray collection = bytesOf(layout.pathOf("out.sgf"));
    EXPECT_THAT(readSgf(collection.toStdString()).games, ElementsAre(pastGame("b"), pastGame("a")));

    put(layout.pastGame("c"), "(;GM[4]SZ[15];B[h");
    EXPECT_EQ(exported({"a", "c"}), TroubleText::damaged(layout.pastGame("c")));
    disk.fill();
    EXPECT_EQ(exported({"a"}), FaultyDisk::reason);
    EXPECT_EQ(bytesOf(layout.pathOf("out.sgf")), collection);
}

} // namespace
} // namespace tictactoe
