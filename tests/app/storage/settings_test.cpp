#include "app/migrations/old_files.h"
#include "app/settings/settings_file.h"
#include "support/stores.h"

#include <QSettings>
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
             {{medium, {4, 17}}, {hard, {0, 1}}}}};
}

StoredData versionTwoData() {
    StoredData data = versionOneData();
    data.choices.rules = rulesOf(15, 5, Rule::Renju);
    data.choices.engine = "Žába #2";
    data.choices.opening = swap2();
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

struct SettingsOnDisk : DataFolder {
    QByteArray one = bytesOf(SAMPLES "/settings-v1.ini");
    QByteArray two = bytesOf(SAMPLES "/settings-v2.ini");
    QByteArray three = bytesOf(SAMPLES "/settings-v3.ini");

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
                QByteArray(bytes).replace("\n", " ; why = [not]\n# caf\xe9\n"),
                QByteArray(bytes).replace("=true", "=true # why = [not]"),
                QByteArray(bytes).replace("=dark", "=\"Dark\""),
                utf16(bytes, QStringEncoder::Utf16LE, true),
                utf16(bytes, QStringEncoder::Utf16BE, true),
                utf16(bytes, QStringEncoder::Utf16LE, false),
                utf16(bytes, QStringEncoder::Utf16BE, false)};
    }
    // Reads without mending.
    std::pair<StoredData, std::optional<Kind>> read(const QByteArray& bytes,
                                                    const QByteArray& copy = {}) {
        put(ini, bytes);
        copy.isEmpty() ? void(QFile::remove(goodIni)) : put(goodIni, copy);
        SettingsFile file(folder.path(), disk, readOldSettings);
        StoredData data = file.read().data;
        return {data, file.trouble() ? std::optional(file.trouble()->kind) : std::nullopt};
    }
    static StoredData withoutSeries(StoredData data) {
        data.series = {};
        return data;
    }
    void expectSound(const QByteArray& bytes, const StoredData& data) {
        const auto [found, trouble] = read(bytes);
        EXPECT_TRUE(!trouble && found == withoutSeries(data)) << bytes.toStdString();
    }
};

TEST_F(SettingsOnDisk, EveryVersionOpensWholeHoweverAnEditorSavedIt) {
    for (const QByteArray& bytes : asEditorsSave(one)) {
        expectSound(bytes, versionOneData());
    }
    expectSound(one.toUpper(), versionOneData());
    expectSound(one.trimmed(), versionOneData());
    // Keys have been added to version 3 since it was first written.
    const QByteArray earlyThree =
        QByteArray(three).replace("puzzle-board=all\n", "").replace("spell-letters=false\n", "");
    for (const QByteArray& whole : {two, earlyThree, three}) {
        for (const QByteArray& bytes : asEditorsSave(whole)) {
            expectSound(bytes, versionTwoData());
        }
        expectSound(whole.trimmed(), versionTwoData());
        expectSound(QByteArray(whole)
                        .replace("[preferences]", "[Preferences]")
                        .replace("theme=dark", "Theme=DARK"),
                    versionTwoData());
    }
}

TEST_F(SettingsOnDisk, AnOldFileBecomesTheLatestSampleAndStaysAsABackup) {
    put(ini, two);
    EXPECT_TRUE(Store(folder.path()).drain());
    // These keys came after the sample, and need no new version.
    QByteArray written = bytesOf(ini).replace("\r", "");
    for (const char* line : {"analysis-lines=5\n", "analysis-megabytes=256\n",
                             "engine-analysis-seconds=5\n", "engine-move-seconds=1\n", "name=\n",
                             "stones-elsewhere=false\n", "stones-in-renju=true\n"}) {
        written.replace(line, "");
    }
    EXPECT_EQ(written.toStdString(), three.toStdString());
    EXPECT_EQ(bytesOf(ini + ".v2"), two);
    EXPECT_TRUE(Store(folder.path()).data() == versionTwoData());
    const QSettings plain(ini, QSettings::IniFormat);
    EXPECT_EQ(plain.value("streak.3-3.medium.0/longest").toInt(), 17);
    EXPECT_EQ(plain.value("engine.1/path").toString(), "C:\\Hry ; 100%\\pbrain-Zaba.exe");
}

TEST_F(SettingsOnDisk, NamesAndPathsKeepAnyCharacter) {
    for (const QString& text : {QString(" a\tB\r\n[x] "), QString("\"%41\\n=;#"), QString("😀,é"),
                                QString("@Variant(x)"), QString("a #1"), QString("C:\\new\\x41, b"),
                                QString("x") + QChar(0) + QChar(0x1A) + QChar(0x2028)}) {
        StoredData data;
        data.engines = {{text, text}, {text.toUpper() + '!', ""}};
        data.preferences.analyst = text;
        data.choices.engine = text.toStdString();
        data.series.names = {text.toStdString(), "b"};
        Store(folder.path(), disk).update([data](StoredData& stored) { stored = data; });
        EXPECT_TRUE(Store(folder.path()).data() == data) << bytesOf(ini).toStdString();
    }
}

TEST_F(SettingsOnDisk, LinesAddedAtTheEndHold) {
    for (const QByteArray& whole : {two, three}) {
        StoredData expected = versionTwoData();
        expected.preferences.theme = Theme::Light;
        expectSound(whole + "[preferences]\ntheme=light", expected);
        expectSound(whole + "theme=light", expected);
        expected.engines["Mine"] = "C:\\new\\100%.exe";
        expectSound(whole + "theme=light\n[engine.mine]\nname=Mine\npath=C:\\new\\100%.exe\n",
                    expected);
    }
    expectSound("[format]\nversion=1\n[preferences]\nlanguage=ru", {{}, {Language::Russian}});
}

TEST_F(SettingsOnDisk, UnknownKeysAreKept) {
    put(ini,
        three + "[preferences]\nlaterKey=1, 2\n[tally.ultimate.hard.0.x]\ndraws=3\n[zoo]\na=b\n");
    Store(folder.path()).update(addDraw);
    const QSettings plain(ini, QSettings::IniFormat);
    EXPECT_EQ(plain.value("preferences/laterKey").toStringList(), QStringList({"1", "2"}));
    EXPECT_EQ(plain.value("tally.ultimate.hard.0.x/draws").toInt(), 3);
    EXPECT_EQ(plain.value("zoo/a").toString(), "b");
    EXPECT_THAT(Store(folder.path()).troubles(), IsEmpty());
}

TEST_F(SettingsOnDisk, ACutAtAnyByteIsRestoredFromTheCopy) {
    for (const QByteArray& whole : {one, two, three}) {
        const StoredData expected = read(whole).first;
        for (qsizetype length = 0; length < whole.trimmed().size();
             length += whole == three ? 1 : 3) {
            const auto [data, trouble] = read(whole.left(length), whole);
            ASSERT_TRUE(trouble == Kind::Restored && data == expected) << length;
        }
    }
}

TEST_F(SettingsOnDisk, WithoutACopyACutIsStillRecognised) {
    for (const QByteArray& whole : {two, three}) {
        for (qsizetype length = 0; length < whole.trimmed().size(); length += 3) {
            ASSERT_EQ(read(whole.left(length)).second, Kind::Damaged) << length;
        }
    }
}

TEST_F(SettingsOnDisk, AfterRandomEditsItIsMendedAndThenReadsTheSame) {
    Random random(1);
    for (int round = 0; round < 90; ++round) {
        QByteArray bytes = std::array{one, two, three}.at(round % 3);
        const auto anyPlace = [&] { return random.below(static_cast<int>(bytes.size())); };
        const QByteArray piece = bytes.mid(anyPlace());
        const int at = anyPlace();
        bytes.replace(at, round / 3 % 3, piece.left(random.below(4)));
        empty();
        put(ini, bytes);
        Store store(folder.path(), disk);
        const StoredData first = store.data();
        ASSERT_TRUE(store.drain()) << bytes.toStdString();
        const Store again(folder.path(), disk);
        ASSERT_TRUE(again.data() == first && again.troubles().empty()) << bytes.toStdString();
    }
}

TEST_F(SettingsOnDisk, AnEmptiedOrCutFileIsMendedAndReported) {
    for (const auto& [bytesLeft, zeros] : {std::pair(0, 0), {400, 0}, {0, 900}}) {
        empty();
        put(ini, three);
        Store(folder.path()).update(addDraw);
        const QByteArray good = bytesOf(ini);
        const QByteArray broken = good.left(bytesLeft) + QByteArray(zeros, '\0');
        put(ini, broken);

        Store store(folder.path());
        EXPECT_EQ(drawsIn(store.data()), 48);
        EXPECT_THAT(kindsOf(store), ElementsAre(Kind::Restored));
        EXPECT_TRUE(store.drain());
        const QString copy = broken.isEmpty() ? "" : ini + ".damaged-1";
        EXPECT_THAT(store.troubles(), ElementsAre(StorageTrouble{Kind::Restored, ini, copy}));
        EXPECT_EQ(bytesOf(ini + ".damaged-1"), broken);
        EXPECT_EQ(bytesOf(ini), good);
    }
}

TEST_F(SettingsOnDisk, AFileThatWasOnlyReadKeepsItsCommentsAndHasItsCopyToo) {
    put(ini, "# mine\n" + three);
    Store(folder.path()).drain();
    EXPECT_EQ(bytesOf(ini), "# mine\n" + three);
    put(ini, "");
    EXPECT_TRUE(Store(folder.path()).data() == withoutSeries(versionTwoData()));
}

TEST_F(SettingsOnDisk, ADamagedValueFallsBackAlone) {
    for (const QByteArray& whole : {two, three}) {
        const QByteArray damaged =
            QByteArray(whole).replace("draws=40", "draws=-4").replace("theme=dark", "theme=\xff,?");
        StoredData expected = withoutSeries(versionTwoData());
        EXPECT_TRUE(read(damaged, whole) == std::pair(expected, std::optional(Kind::Restored)));
        expected.scores.tallies[{Choices().rival(), Mark::X}].draws = 0;
        expected.preferences.theme = Theme::System;
        EXPECT_TRUE(read(damaged) == std::pair(expected, std::optional(Kind::Damaged)));
    }
}

TEST_F(SettingsOnDisk, ValuesAfterABrokenHeadingDoNotLandInTheSectionBefore) {
    for (QByteArray bytes : {two, three}) {
        const auto [data, trouble] =
            read(bytes.replace("[tally.3-3.medium.0.x]", "[tally.3-3.med"));
        EXPECT_EQ(trouble, Kind::Damaged);
        EXPECT_EQ(data.scores.total(Rules()), (Tally{5, 6, 7}));
    }
}

TEST_F(SettingsOnDisk, EachUnreadableFileGetsOneCopyOfItsOwn) {
    int copies = 0;
    for (const QByteArray& bytes : {QByteArray("not a settings file"), QByteArray(300, '\0'),
                                    one.left(one.size() / 3) + "\n[broken"}) {
        put(ini, bytes);
        Store(folder.path()).update(addDraw);
        EXPECT_EQ(bytesOf(ini + ".damaged-" + QString::number(++copies)), bytes);
        EXPECT_EQ(drawsIn(Store(folder.path()).data()), copies);
    }
    EXPECT_EQ(files().size(), 6U);
}

TEST_F(SettingsOnDisk, ANewerVersionsFileIsLeftAlone) {
    const QByteArray newer = QByteArray(three).replace("version=3", "version=99");
    put(ini, newer);
    Store store(folder.path());
    store.update(addDraw);
    EXPECT_FALSE(store.drain());
    EXPECT_EQ(drawsIn(store.data()), 1);
    EXPECT_THAT(kindsOf(store), ElementsAre(Kind::NewerVersion));
    EXPECT_EQ(bytesOf(ini), newer);
}

} // namespace
} // namespace tictactoe
