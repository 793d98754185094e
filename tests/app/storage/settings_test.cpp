#include "app/storage/settings_format.h"

#include "app/fuzz_settings/target.h"
#include "support/stores.h"

#include <QStringEncoder>

namespace tictactoe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

StoredData versionOneData() {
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

StoredData versionTwoData() {
    StoredData data = versionOneData();
    data.games.clear();
    data.choices.rules = rulesOf(15, 5, Rule::Renju);
    data.choices.engine = "Žába #2";
    data.choices.swap2 = true;
    data.choices.clock = {std::chrono::seconds(300), std::chrono::seconds(3)};
    data.preferences.rowsAndColumns = data.preferences.briefSpeech = true;
    data.preferences.threatWarnings = data.preferences.welcomed = true;
    data.preferences.sound = false;
    data.preferences.volume = 40;
    data.preferences.pitchByEar = true;
    data.preferences.everyCore = data.preferences.pondering = true;
    data.series = {{"Anička", "Дед"}, {3, 2}, 1};
    data.preferences.analyst = "Сова";
    data.engines = {{"Žába #2", "C:\\Hry ; 100%\\pbrain-Zaba.exe"}, {"Сова", "/opt/\"Sova\""}};
    data.scores.record({data.choices.rival(), Mark::O}, Outcome::OWins);
    return data;
}

struct Settings : DataFolder {
    using State = DecodedSettings::State;

    QString path = layout.settings();
    QByteArray one = bytesOf(SAMPLES "/settings-v1.ini");
    QByteArray two = bytesOf(SAMPLES "/settings-v2.ini");

    static QByteArray utf16(const QByteArray& bytes, QStringEncoder::Encoding encoding, bool mark) {
        return QStringEncoder(encoding, mark ? QStringEncoder::Flag::WriteBom
                                             : QStringEncoder::Flag::Default)(QString(bytes));
    }
    static std::vector<QByteArray> asEditorsSave(const QByteArray& bytes) {
        return {bytes,
                QByteArray(bytes).replace("\n", "\r\n"),
                QByteArray(bytes).replace("\n", "\r"),
                "\xef\xbb\xbf" + bytes,
                QByteArray(bytes).replace("=", " = ").replace("\n", " \n\n\t"),
                "# mine\n" + bytes + "; the end",
                QByteArray(bytes).replace("\n", " # why = [not]\n; caf\xe9\n"),
                QByteArray(bytes).replace("=dark", "=\"Dark\""),
                utf16(bytes, QStringEncoder::Utf16LE, true),
                utf16(bytes, QStringEncoder::Utf16BE, true),
                utf16(bytes, QStringEncoder::Utf16LE, false),
                utf16(bytes, QStringEncoder::Utf16BE, false)};
    }
    static void expectSound(const QByteArray& bytes, const StoredData& data) {
        const DecodedSettings decoded = decodeSettings(bytes);
        EXPECT_TRUE(decoded.state == State::Sound && decoded.data == data) << bytes.toStdString();
    }
};

TEST_F(Settings, EveryVersionOpensWholeHoweverAnEditorSavedIt) {
    for (const QByteArray& bytes : asEditorsSave(one)) {
        expectSound(bytes, versionOneData());
    }
    expectSound(one.toUpper(), versionOneData());
    for (const QByteArray& bytes : asEditorsSave(two)) {
        expectSound(bytes, versionTwoData());
    }
    expectSound(one.trimmed(), versionOneData());
    expectSound(two.trimmed(), versionTwoData());
}

TEST_F(Settings, TheLatestSampleIsWhatTheGameWrites) {
    EXPECT_EQ(encodeSettings(versionTwoData()).toStdString(), two.toStdString());
}

TEST_F(Settings, VersionOneBecomesVersionTwoWithTheFirstChange) {
    put(path, one);
    Store(folder.path()).update(addDraw);
    StoredData expected = versionOneData();
    addDraw(expected);
    EXPECT_TRUE(bytesOf(path).startsWith("[format]\nversion=2\n"));
    expectSound(bytesOf(path), expected);
}

TEST_F(Settings, NamesAndPathsKeepAnyCharacter) {
    for (const QString& text :
         {QString(" a\tB\r\n[x] "), QString("\"%41\\n=;#"), QString("😀,é"),
          QString(QChar(0xFEFF)) + QChar(0xFFFD) + QChar(0) + QChar(0x1A) + QChar(0x2028)}) {
        StoredData data;
        data.engines = {{text, text}, {text.toUpper() + '!', ""}};
        data.preferences.analyst = text;
        data.choices.engine = text.toStdString();
        expectSound(encodeSettings(data), data);
    }
}

TEST_F(Settings, LinesAddedAtTheEndHold) {
    StoredData expected = versionTwoData();
    expected.preferences.theme = Theme::Light;
    expectSound(two + "[preferences]\ntheme=light", expected);
    expectSound(two + "theme=light", expected);
    expected.engines["Mine"] = "C:\\new\\100%.exe";
    expectSound(two + "theme=light\n[engine.mine]\nname=Mine\npath=C:\\new\\100%.exe\n", expected);

    expected = versionOneData();
    expected.preferences.language = Language::Russian;
    expectSound(one + "[preferences]\nlanguage=ru", expected);
    expectSound("[format]\nversion=1\n[preferences]\nlanguage=ru",
                {{}, {Language::Russian}, {}, {}, {}});
}

TEST_F(Settings, ACutAtAnyByteIsRestoredFromTheCopy) {
    for (const QByteArray& whole : {one, two}) {
        const StoredData expected = decodeSettings(whole).data;
        for (qsizetype length = 0; length < whole.trimmed().size(); ++length) {
            const DecodedSettings cut = decodeSettings(whole.left(length), [&] { return whole; });
            ASSERT_TRUE(cut.state == State::Restored && cut.data == expected) << length;
        }
    }
}

TEST_F(Settings, WithoutACopyACutIsStillRecognised) {
    for (qsizetype length = 0; length < two.trimmed().size(); ++length) {
        ASSERT_EQ(decodeSettings(two.left(length)).state, State::Damaged) << length;
    }
    // Each streak of version 1 vouches for its tally, and the sample ends on such a one.
    for (qsizetype length = 0; length < one.size(); ++length) {
        // These are what a player with no games, or with fewer wins, would have.
        const QByteArray kept = one.left(length).trimmed();
        const bool possible = kept.endsWith("theme=dark") || kept.contains("x-wins=1");
        ASSERT_EQ(decodeSettings(one.left(length)).state, possible ? State::Sound : State::Damaged)
            << length;
    }
}

TEST_F(Settings, RandomEditsBreakNoPromise) {
    Random random(1);
    int sound = 0;
    for (int round = 0; round < 600; ++round) {
        QByteArray bytes = round % 2 == 0 ? one : two;
        const auto anyPlace = [&] { return random.below(static_cast<int>(bytes.size())); };
        const QByteArray piece = bytes.mid(anyPlace());
        const int at = anyPlace();
        bytes.replace(at, round % 3, piece.left(random.below(4)));
        ASSERT_NO_THROW(sound += static_cast<int>(fuzz::settingsTarget(bytes)))
            << bytes.toStdString();
    }
    EXPECT_THAT(sound, testing::AllOf(testing::Gt(30), testing::Lt(300)));
}

TEST_F(Settings, AnEmptiedOrCutFileIsMendedAndReported) {
    for (const QByteArray& broken : {QByteArray(), two.left(400), QByteArray(900, '\0')}) {
        empty();
        put(path, two);
        Store(folder.path()).update(addDraw);
        const QByteArray good = bytesOf(path);
        put(path, broken);

        Store store(folder.path());
        EXPECT_EQ(drawsIn(store.data()), 48);
        EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Restored));
        EXPECT_TRUE(store.drain());
        const QString copy = broken.isEmpty() ? "" : path + ".damaged-1";
        EXPECT_THAT(store.troubles(), ElementsAre(StorageTrouble{Kind::Restored, path, copy}));
        EXPECT_EQ(bytesOf(path + ".damaged-1"), broken);
        EXPECT_EQ(bytesOf(path), good);
    }
}

TEST_F(Settings, AFileThatWasOnlyReadHasItsCopyToo) {
    put(path, one);
    Store(folder.path()).drain();
    EXPECT_EQ(bytesOf(path), one);
    put(path, "");
    EXPECT_EQ(Store(folder.path()).data(), versionOneData());
}

TEST_F(Settings, ADamagedValueFallsBackAloneAndTheFileIsCopiedAside) {
    const QByteArray damaged = QByteArray(one)
                                   .replace("draws=40", "draws=-4")
                                   .replace("theme=dark", "theme=\xff,?")
                                   .replace("7-9 8-9", "7-9 8-8");
    EXPECT_EQ(decodeSettings(damaged, [&] { return one; }).data, versionOneData());

    put(path, damaged);
    StoredData expected = versionOneData();
    expected.scores.tallies[{Choices().rival(), Mark::X}].draws = 0;
    expected.preferences.theme = Theme::System;
    expected.games["0f3a"].moves.pop_back();
    Store store(folder.path());
    store.drain();
    EXPECT_EQ(store.data(), expected);
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Damaged));
    EXPECT_EQ(bytesOf(path + ".damaged-1"), damaged);
    EXPECT_THAT(Store(folder.path()).troubles(), IsEmpty());
}

TEST_F(Settings, ValuesAfterABrokenHeadingDoNotLandInTheSectionBefore) {
    const DecodedSettings decoded =
        decodeSettings(QByteArray(two).replace("[tally.3-3.medium.0.x]", "[tally.3-3.medium"));
    EXPECT_EQ(decoded.state, State::Damaged);
    EXPECT_EQ(decoded.data.scores.total(Rules()), (Tally{5, 6, 7}));
}

TEST_F(Settings, EachUnreadableFileGetsOneCopyOfItsOwn) {
    int copies = 0;
    for (const QByteArray& bytes : {QByteArray("not a settings file"), QByteArray(300, '\0'),
                                    one.left(one.size() / 3) + "\n[broken"}) {
        put(path, bytes);
        Store(folder.path()).update(addDraw);
        EXPECT_EQ(bytesOf(path + ".damaged-" + QString::number(++copies)), bytes);
        EXPECT_EQ(drawsIn(Store(folder.path()).data()), copies);
    }
    EXPECT_EQ(files().size(), 5U);
}

TEST_F(Settings, ANewerVersionsFileIsLeftAlone) {
    const QByteArray newer = QByteArray(two).replace("version=2", "version=99");
    put(path, newer);
    Store store(folder.path());
    store.update(addDraw);
    EXPECT_FALSE(store.drain());
    EXPECT_EQ(drawsIn(store.data()), 1);
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::NewerVersion));
    EXPECT_EQ(bytesOf(path), newer);
}

} // namespace
} // namespace tictactoe
