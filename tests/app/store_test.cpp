#include "app/storage/store.h"

#include "support/sessions.h"

#include <QStringEncoder>

namespace tictactoe {
namespace {

using Kind = StorageTrouble::Kind;

void addDraw(StoredData& data) {
    data.scores.record({}, Outcome::Draw);
}

StoredData sampleData() {
    const Rival hard = Rival::make(rulesOf(15, 5), Opponent::Hard, 4);
    const Rival medium = Rival::make(Rules(), Opponent::Medium, 0);
    const Choices choices{hard.rules, false, Opponent::Hard, Mark::O, 4};
    return {choices,
            {Language::Czech, Theme::Dark, false, true, true, true, QByteArray("\x01\xd9\xff")},
            {{{{}, {5, 6, 7}}, {{medium, Mark::X}, {12, 3, 40}}, {{hard, Mark::O}, {2, 1, 0}}},
             {{medium, {4, 17}}, {hard, {0, 1}}}},
            {{"0f3a", {choices, {{7, 7}, {6, 8}, {7, 8}}, true, false, 2}}},
            {"11aa", "22bb"}};
}

struct Storage : testing::Test {
    QTemporaryDir folder;
    QString path = folder.filePath("tictactoe.ini");
    QByteArray sample = contentOf(SAMPLES "/settings-v1.ini");

    [[nodiscard]] std::vector<Kind> troublesOf(const Store& store) const {
        std::vector<Kind> kinds;
        for (const StorageTrouble& trouble : store.troubles()) {
            EXPECT_THAT(trouble.path, Says(folder.path()));
            kinds.push_back(trouble.kind);
        }
        return kinds;
    }
};

TEST_F(Storage, ReadsWhatItWrote) {
    Store(folder.path()).update([](StoredData& data) { data = sampleData(); });
    EXPECT_EQ(Store(folder.path()).data(), sampleData());
}

TEST_F(Storage, OpensVersionOneWholeHoweverAnEditorSavedIt) {
    const auto utf16 = [&](QStringEncoder::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(sample));
    };
    for (const QByteArray& bytes :
         {sample, QByteArray(sample).replace("\n", "\r\n"), "\xef\xbb\xbf" + sample,
          sample.toUpper(), QByteArray(sample).replace("=", " = ").replace("\n", " \n\n"),
          utf16(QStringEncoder::Utf16LE), utf16(QStringEncoder::Utf16BE)}) {
        writeFile(path, bytes);
        const Store store(folder.path());
        EXPECT_EQ(store.data(), sampleData());
        EXPECT_THAT(troublesOf(store), testing::IsEmpty());
    }
}

TEST_F(Storage, ADamagedValueFallsBackAloneAndTheFileIsCopiedAside) {
    const QByteArray damaged = QByteArray(sample)
                                   .replace("draws=40", "draws=-4")
                                   .replace("theme=dark", "theme=\xff,?")
                                   .replace("7-9 8-9", "7-9 8-8");
    writeFile(path, damaged);
    StoredData expected = sampleData();
    expected.scores.tallies[{Choices().rival(), Mark::X}].draws = 0;
    expected.preferences.theme = Theme::System;
    expected.games["0f3a"].moves.pop_back();

    const Store store(folder.path());
    EXPECT_EQ(store.data(), expected);
    EXPECT_THAT(troublesOf(store), testing::ElementsAre(Kind::Damaged));
    EXPECT_EQ(contentOf(path + ".damaged-1"), damaged);
    EXPECT_THAT(troublesOf(Store(folder.path())), testing::IsEmpty());
}

TEST_F(Storage, EachUnreadableFileGetsItsOwnCopy) {
    int copies = 0;
    for (const QByteArray& bytes : {QByteArray("not a settings file"), QByteArray(300, '\0'),
                                    sample.left(sample.size() / 3) + "\n[broken"}) {
        writeFile(path, bytes);
        Store(folder.path()).update(addDraw);
        EXPECT_EQ(contentOf(path + ".damaged-" + QString::number(++copies)), bytes);
        EXPECT_EQ(Store(folder.path()).data().scores.total(Rules()).draws, 1);
    }
}

TEST_F(Storage, ANewerVersionsFileIsLeftAlone) {
    const QByteArray newer = QByteArray(sample).replace("version=1", "version=2");
    writeFile(path, newer);
    Store store(folder.path());
    store.update(addDraw);
    EXPECT_EQ(store.data().scores.total(Rules()).draws, 1);
    EXPECT_THAT(troublesOf(store), testing::ElementsAre(Kind::NewerVersion));
    EXPECT_EQ(contentOf(path), newer);
}

TEST_F(Storage, AFailedSaveIsReportedOnceAndMadeUpForLater) {
    writeFile(folder.filePath("in the way"), "a file, not a folder");
    Store store(folder.filePath("in the way/data"));
    store.update(addDraw);
    store.update(addDraw);
    EXPECT_EQ(store.data().scores.total(Rules()).draws, 2);
    EXPECT_THAT(troublesOf(store), testing::ElementsAre(Kind::CannotSave));

    ASSERT_TRUE(QFile::remove(folder.filePath("in the way")));
    store.update(addDraw);
    EXPECT_EQ(Store(folder.filePath("in the way/data")).data().scores.total(Rules()).draws, 3);
}

TEST_F(Storage, TwoWritersAtOnceLoseNothing) {
    const auto write = [&] {
        Store store(folder.path());
        for (int count = 0; count < 25; ++count) {
            store.update(addDraw);
        }
    };
    std::thread second(write);
    write();
    second.join();
    EXPECT_EQ(Store(folder.path()).data().scores.total(Rules()).draws, 50);
}

TEST_F(Storage, TheLearnerKeepsEachBoardAndSharesItBetweenWindows) {
    Store store(folder.path());
    LearnerStore first(store);
    LearnerStore second(store);
    Random random(1);
    FirstFreePlayer player;
    for (const Rules rules : {Rules(), rulesOf(4, 3)}) {
        Game game(rules);
        playOut(game, player, player, random);
        first.learn(game);
        second.learn(game);
    }
    first.forget(rulesOf(4, 3));
    EXPECT_EQ(LearnerStore(store).memory(Rules()).gameCount(), 2U);
    EXPECT_EQ(second.memory(rulesOf(4, 3)).gameCount(), 0U);
}

TEST_F(Storage, ADamagedMemoryIsCopiedAsideAndANewerOneLeftAlone) {
    Store store(folder.path());
    LearnerStore learner(store);
    const QString memoryPath = learner.pathOf(Rules());
    const QByteArray stored = contentOf(SAMPLES "/learner-v1.bin");
    writeFile(memoryPath, stored);
    ASSERT_GT(learner.memory(Rules()).gameCount(), 0U);

    writeFile(memoryPath, stored.chopped(9));
    EXPECT_EQ(learner.memory(Rules()).gameCount(), 0U);
    EXPECT_EQ(contentOf(memoryPath + ".damaged-1"), stored.chopped(9));

    QByteArray newer = stored.chopped(8);
    newer[newer.indexOf('\x01')] = 99;
    newer = QByteArray::fromStdString(LearnerMemory::sealed(newer.toStdString()));
    writeFile(memoryPath, newer);
    learner.forget(Rules());
    EXPECT_EQ(contentOf(memoryPath), newer);
    EXPECT_THAT(troublesOf(store), testing::ElementsAre(Kind::Damaged, Kind::NewerVersion));
}

} // namespace
} // namespace tictactoe
