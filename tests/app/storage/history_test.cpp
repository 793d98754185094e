#include "app/cli/library_transfer.h"
#include "support/libraries.h"

#include <QSignalSpy>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

struct PastGames : KeptGames {
    static constexpr auto foreign = "(;GM[4]SZ[15]PB[Ann]PW[Bo]DT[2001-02-03]RE[W+R];B[hh]XY[1])";

    StorageWindow window = open();
    QString said;
    QTextStream messages{&said};

    int exportTo(const QString& from, const QString& file) {
        return exportLibrary({.dataFolder = from, .fileToWrite = file}, messages);
    }
    int importTo(const QString& to, const QStringList& files) {
        return importGames({.dataFolder = to, .filesToImport = files}, messages, messages);
    }

    static QByteArray collection(int games, int padding = 0) {
        QByteArray bytes;
        for (int game = 0; game < games; ++game) {
            bytes += "(;GM[4]SZ[15]DT[2001-02-03]GC[" + QByteArray(padding, ')') + "\\]];B[hh]C[" +
                     QByteArray::number(game) + "])\n";
        }
        return bytes;
    }
};

TEST_F(PastGames, TheListSaysWhatEachGameWasNewestFirst) {
    EXPECT_THAT(window.games(), IsEmpty());
    const QSignalSpy changed(&window.store, &Store::historyChanged);
    const qint64 before = QDateTime::currentMSecsSinceEpoch();
    window.library.leave(played("won", "14253"));
    window.library.leave(longGame("left", 12));
    window.library.leave(commented(studyOf("study", "12"), "hm"));

    const auto entries = window.entries();
    EXPECT_EQ(changed.size(), 3);
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_GE(entries[2].time, before);
    EXPECT_EQ(entries[2], (HistoryEntry{1,
                                        entries[2].time,
                                        {"", "Medium"},
                                        Rules(),
                                        Ending{Outcome::XWins, EndReason::Line},
                                        5,
                                        false,
                                        Mark::X,
                                        Choices().rival(),
                                        {},
                                        QDate::currentDate().toString(Qt::ISODate)}));
    EXPECT_EQ(entries[1], (HistoryEntry{2,
                                        entries[1].time,
                                        {},
                                        rulesOf(100, 10),
                                        {},
                                        12,
                                        false,
                                        {},
                                        Rival{rulesOf(100, 10)},
                                        {},
                                        entries[2].date}));
    EXPECT_TRUE(entries[0].isStudy && !entries[0].rival && !entries[0].side);
    EXPECT_EQ(window.load(1).reading.games.at(0).info.date,
              entries[2].localTime().date().toString(Qt::ISODate).toStdString());
}

TEST_F(PastGames, TheLatestResultsAndOwnGamesAreThePersons) {
    window.library.leave(played("a", "14253"));
    window.library.leave(played("b", "14253", {}));
    window.library.leave(played("c", "142596"));
    window.library.keep(played("d", "1"));
    EXPECT_THAT(window.await<std::vector<Result>>([&](auto done) {
        window.library.latestResults(Choices().rival(), &window.store, done);
    }),
                ElementsAre(Result::Win, Result::Loss));
    const auto own = window.await<std::vector<std::pair<Game, Mark>>>(
        [&](auto done) { window.library.latestOwnGames(1, &window.store, done); });
    ASSERT_EQ(own.size(), 1U);
    EXPECT_EQ(digitsOf(own[0].first.board()), "142596");
}

TEST_F(PastGames, EachGameOfAFileIsTakenInOnceAndADamagedFileNamed) {
    put(pathOf("history/Má hra.SGF"), foreign);
    put(pathOf("history/two.sgf"), collection(2));
    put(pathOf("history/notes.txt"), "h8i9");
    put(pathOf("history/junk.sgf"), "no game");
    EXPECT_FALSE(window.resume());
    window.store.drain();
    EXPECT_THAT(window.games(), UnorderedElementsAre("large", "large/0", "large/1"));
    EXPECT_THAT(window.store.troubles(),
                ElementsAre(StorageTrouble{Kind::Damaged, pathOf("history/junk.sgf")}));

    QList<qint64> ids;
    for (const HistoryEntry& entry : window.entries()) {
        EXPECT_EQ(entry.localTime().date(), QDate(2001, 2, 3));
        ids << entry.id;
    }
    EXPECT_FALSE(window.remove(ids));
    makeOld(pathOf("history/Má hra.SGF"));
    put(pathOf("history/two.sgf"), collection(3));
    EXPECT_THAT(storedGames(), ElementsAre("large/2"));
    EXPECT_EQ(window.trash().at(0).gameCount, 3);
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_EQ(storedGames().size(), 4U);
}

TEST_F(PastGames, AnEditKeepsTheGamesPlaceAndNeverTouchesAFile) {
    window.library.leave(played("a", "14253"));
    window.library.leave(played("b", "15243"));
    put(pathOf("history/theirs.sgf"), foreign);
    window.library.takeInFiles();
    for (const HistoryEntry& entry : window.entries()) {
        const Match match = reopened(window.load(entry.id));
        window.library.keep(match);
        window.library.leave(entry.id == 2 ? match : commented(match, "mine"));
    }
    EXPECT_THAT(window.games(), ElementsAre("15243", "14253/mine", "large/mine"));
    EXPECT_THAT(window.trash(), IsEmpty());
    EXPECT_EQ(window.total(), (Tally{2, 0, 0}));
    EXPECT_EQ(bytesOf(pathOf("history/theirs.sgf")), foreign);
}

TEST_F(PastGames, TwoWindowsThatStudyOneGameBothKeepTheirWork) {
    window.library.leave(played("a", "14253"));
    window.store.drain();
    StorageWindow second = open();
    const Match one = reopened(window.load(1));
    const Match two = reopened(second.load(1));
    for (const std::string end : {"", " again"}) {
        window.library.leave(commented(one, "first" + end));
        window.store.drain();
        second.library.keep(commented(two, "second" + end));
        EXPECT_THAT(second.games(), ElementsAre("14253/second" + end, "14253/first" + end));
    }
}

TEST_F(PastGames, ADeletedGameComesBackOnlyWhenAskedAndIsNotCountedAgain) {
    const Match match = played("a", "14253");
    window.library.keep(match);
    EXPECT_FALSE(window.remove({1}));
    window.library.leave(match);
    EXPECT_THAT(window.games(), IsEmpty());
    EXPECT_FALSE(window.restoreLatest());
    EXPECT_THAT(window.games(), ElementsAre("14253"));
    EXPECT_EQ(window.total(), (Tally{1, 0, 0}));
    disk.fill();
    EXPECT_THAT(window.remove({1}).value_or("").toStdString(), HasSubstr(FaultyDisk::reason));
}

TEST_F(PastGames, AnExportImportsAsTheSameGamesOnceAndCountsNothing) {
    const QString file = pathOf("out.sgf");
    EXPECT_EQ(exportTo(folder.path(), file), 1);
    window.library.leave(commented(played("a", "14253"), "Žába ]\\"));
    window.library.leave(played("trashed", "1"));
    window.library.keep(played("b", "15"));
    window.store.drain();
    put(pathOf("history/theirs.sgf"), foreign);
    ASSERT_EQ(exportTo(folder.path(), file), 0);

    const QString elsewhere = pathOf("elsewhere");
    EXPECT_EQ(importTo(elsewhere, {file, file}), 0);
    EXPECT_EQ(importTo(folder.path(), {file}), 0);
    EXPECT_THAT(said.toStdString(), HasSubstr("added: 3. Already stored: 3.\nGames added: 0."));
    StorageWindow other(elsewhere, disk);
    EXPECT_THAT(other.games(), ElementsAre("15", "14253/Žába ]\\", "large"));
    EXPECT_EQ(other.total(), Tally());
    EXPECT_EQ(exportTo(elsewhere, pathOf("again.sgf")), 0);
    EXPECT_EQ(bytesOf(pathOf("again.sgf")), bytesOf(file));
}

TEST_F(PastGames, AnImportReadsPastBadFilesAndBadGames) {
    const QByteArray large = collection(2500);
    put(pathOf("large.sgf"), "(;GM[4]SZ[300])" + large);
    put(pathOf("moves.txt"), "h8i9");
    EXPECT_EQ(
        importTo(folder.path(), {pathOf("missing.sgf"), pathOf("large.sgf"), pathOf("moves.txt")}),
        1);
    EXPECT_THAT(said.toStdString(), testing::AllOf(HasSubstr("missing.sgf"), HasSubstr("300")));
    EXPECT_EQ(said.count("missing.sgf"), 1);
    EXPECT_EQ(window.entries().size(), 2501U);
}

TEST_F(PastGames, ALongCollectionIsDecodedAsOneTextAndItsFaultsAreNumberedFromItsStart) {
    // In GBK the second byte of this letter is that of a closing bracket.
    const QByteArray game = "(;GM[4]SZ[100]CA[GBK]GC[\x81\x5d)" + QByteArray(1000, ' ') + "];C[";
    QByteArray bytes;
    for (int number = 0; number < 1100; ++number) {
        bytes += game + QByteArray::number(number) + "]B[hh])\n";
    }
    put(pathOf("long.sgf"), bytes + "(;GM[4]SZ[300])");
    EXPECT_EQ(importTo(folder.path(), {pathOf("long.sgf")}), 1);
    EXPECT_THAT(said.toStdString(),
                testing::AllOf(HasSubstr("Game 1101, line 1101: "), HasSubstr("added: 1100.")));
    ASSERT_EQ(exportTo(folder.path(), pathOf("out.sgf")), 0);
    EXPECT_EQ(bytesOf(pathOf("out.sgf")).count("GC[乚)"), 1100);
}

} // namespace
} // namespace tictactoe
