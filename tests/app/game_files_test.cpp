#include "app/files/game_files.h"

#include "app/cli/converter.h"
#include "app/files/text_decoder.h"
#include "core/formats/sgf.h"
#include "support/samples.h"
#include "support/sessions.h"

#include <QStringDecoder>
#include <QTextStream>

namespace tictactoe {
namespace {

struct GameFile : testing::Test {
    QTemporaryDir folder;
    QString path = folder.filePath("hra č.sgf");

    LoadedGames load(const std::string& bytes) const {
        writeFile(path, QByteArray::fromStdString(bytes));
        return GameFiles::load(path);
    }

    LoadedGames loadComment(const std::string& encoding, const std::string& bytes) const {
        return load("(;SZ[15]CA[" + encoding + "]C[" + bytes + "];B[hh])");
    }

    static std::vector<GameTree> games(const QString& text) {
        return GameFiles::paste(text, Rules()).games;
    }
};

TEST_F(GameFile, IsRefusedWithItsNameAndCause) {
    EXPECT_EQ(GameFiles::load(path).notice, "Cannot open hra č.sgf. There is no such file.");
    EXPECT_THAT(GameFiles::load(folder.path()).notice, Says("not an ordinary file"));
    EXPECT_THAT(load(sampleBytes("learner-v1.bin")).notice, Says("neither text nor"));
    EXPECT_THAT(load("(;SZ[3]AW[aa:ca])").notice, Says("O has already won"));
    ASSERT_TRUE(QFile::resize(path, maxRecordBytes + 1));
    EXPECT_THAT(GameFiles::load(path).notice, Says("larger than 32 MB"));
}

TEST_F(GameFile, TellsAFaultFromAMildFact) {
    const LoadedGames pasted = GameFiles::paste("1. h8 i9 2. j8", Rules());
    EXPECT_EQ(pasted.notice, "");
    EXPECT_THAT(pasted.remark, Says("taken to be 15×15"));
    const LoadedGames loaded = load("(;SZ[9])\n(;SZ[9];B[aa](;W[aa])(;W[aa]))(;GM[2])");
    EXPECT_EQ(loaded.games.size(), 2U);
    EXPECT_THAT(loaded.notice, Says("Game 2, line 2: Move 2 (W[aa]) is on a taken cell."));
    EXPECT_THAT(loaded.notice, Says("That game is left out. Further faults like these: 1."));
    EXPECT_EQ(loaded.remark, "");
}

TEST_F(GameFile, NamesTheAssumedBoardOfTheRightGame) {
    EXPECT_THAT(load("(;GM[2])(;B[ss])(;SZ[9])").remark, Says("taken to be 19×19"));
}

TEST_F(GameFile, KeepsItsLettersWhateverItCallsItsEncoding) {
#ifndef Q_OS_WIN
    if (!QStringDecoder("GB18030").isValid()) {
        GTEST_SKIP() << "This Qt has no code pages.";
    }
#endif
    const std::vector<std::pair<std::string, std::string>> texts = {
        {"\xBA\xDA\xC6\xE5\xB1\xD8\xCA\xA4", "黑棋必胜"},
        // The last character's second byte is a backslash.
        {"\xBA\xDA\xC6\xE5\xB1\xD8\xCA\xA4\xD5\x5C", "黑棋必胜誠"},
        {"\xD7\xE5\xF0\xED\xFB\xE5 \xE2\xFB\xE8\xE3\xF0\xE0\xEB\xE8", "Черные выиграли"},
        {"K\xF8\xED\x9E"
         "ek vyhr\xE1l",
         "Křížek vyhrál"},
        {"\x8D\x95\x82\xCC\x8F\x9F\x82\xBF", "黒の勝ち"},
        {"J\xFCri S\xE4\xE4sk", "Jüri Sääsk"},
        {"黑棋必胜", "黑棋必胜"},
        {"Křížek и нолик", "Křížek и нолик"}};
    for (const auto& [bytes, text] : texts) {
        for (const char* named :
             {"", "UTF-8", "ISO-8859-1", "gb2312", "CP1251", "windows-1250", "x"}) {
            const LoadedGames loaded = loadComment(named, bytes);
            EXPECT_EQ(loaded.games.at(0)[GameTree::root].comment, text) << named;
            EXPECT_EQ(loaded.notice, "") << named << text;
        }
    }
    EXPECT_EQ(loadComment("KOI8-R", "\xC8\xCF\xC4").games.at(0)[GameTree::root].comment, "ход");
    EXPECT_EQ(loadComment("GBK", "\xD2\xBB").games.at(0)[GameTree::root].comment, "一");
    EXPECT_THAT(loadComment("UTF-8", texts[0].first).remark, Says("encoding GB18030"));
    EXPECT_EQ(loadComment("GBK", texts[0].first).remark, "");
    EXPECT_EQ(decodeCodePage("\xBA\xDA?\xC6 x", "GB18030"), "黑?\xEF\xBF\xBD x");
    const std::string library = sampleBytes("renlib.lib").substr(0, 20) + "\x78\x48";
    EXPECT_EQ(load(library + texts[2].first + '\0').games.at(0)[1].comment, texts[2].second);
}

TEST_F(GameFile, ReadsUtf16) {
    const QString text = "(;SZ[9]C[" + QString("天元🙂").repeated(20) + "])";
    for (const auto order : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        for (const QString mark : {"", "\uFEFF"}) {
            const QByteArray bytes = QStringEncoder(order)(mark + text);
            EXPECT_TRUE(load(bytes.toStdString()).games.at(0) == games(text).at(0));
        }
    }
}

TEST_F(GameFile, SaysWhenLettersAreLost) {
    for (const std::string bytes : {"黑棋必胜\xFF", "\xBA\xDA\xC6\xE5\xB1\xD8\xCA\xA4\xFF"}) {
        const LoadedGames loaded = loadComment("", bytes);
        EXPECT_THAT(loaded.notice, Says("Some letters"));
        EXPECT_THAT(loaded.games.at(0)[GameTree::root].comment, testing::EndsWith("\uFFFD"));
    }
}

TEST_F(GameFile, SaysWhatAFormatDrops) {
    const std::vector<std::pair<QString, QString>> cases = {
        {"(;SZ[15];B[hh])(;SZ[9])", "Only the first game"},
        {"(;SZ[15]AB[hh])", "set-up marks become moves"},
        {"(;SZ[15];B[hh];W[];B[aa])", "from the first pass"},
        {"(;SZ[15](;B[hh])(;B[aa]))", "variations"},
        {"(;SZ[15];B[hh]C[!])", "comments"},
        {"(;SZ[15]PW[Ann];B[hh])", "names"},
        {"(;SZ[15]RE[B+T];B[hh])", "result"},
        {"(;SZ[15]RU[renju];B[hh])", "Piskvork will not see the rule"},
        {"(;SZ[15]TTT[version=1 line=6];B[hh])", "only plays five"},
        {"(;SZ[5];B[aa])", "6×6 to 80×80"},
        {"(;SZ[81];B[aa])", "6×6 to 80×80"}};
    for (const auto& [text, dropped] : cases) {
        const EncodedGames psq = GameFiles::encode(games(text), "a.PSQ");
        EXPECT_THAT(psq.notice, Says(dropped));
        EXPECT_EQ(games(psq.bytes.value()).at(0).mainGame().board().moveCount(), 1);
        const EncodedGames sgf = GameFiles::encode(games(text), "a.sgf");
        EXPECT_EQ(sgf.notice, "");
        EXPECT_TRUE(games(sgf.bytes.value()) == games(text));
    }
    EXPECT_EQ(GameFiles::encode(games("(;SZ[6];B[aa])(;GM[2])"), "a.psq").notice, "");
    EXPECT_EQ(GameFiles::encode(games("(;SZ[3];B[aa];W[];B[bb])"), "a.txt").bytes,
              "a3--b2\ntictactoe version=1 size=3 line=3\n");
}

TEST_F(GameFile, IsNotWrittenInAFormatThatCannotHoldIt) {
    for (const auto& [text, name, cause] :
         {std::tuple("(;AB[aa][bb])", "a.psq", "Only SGF"),
          std::tuple("(;W[aa])", "a.txt", "Only SGF"), std::tuple("(;SZ[27])", "a.txt", "26×26"),
          std::tuple("h8", "a.lib", "must end in")}) {
        const EncodedGames encoded = GameFiles::encode(games(text), name);
        EXPECT_FALSE(encoded.bytes);
        EXPECT_THAT(encoded.notice, Says(cause));
    }
}

TEST_F(GameFile, IsCopiedAsSgfOnlyWhereAListWouldLoseSomeOfTheGame) {
    EXPECT_EQ(GameFiles::copyText(games("(;PB[Ann];B[hh])").at(0)),
              "h8\ntictactoe version=1 size=15 line=5\n");
    for (const char* text : {"(;AB[hh])", "(;B[hh]C[!])", "(;(;B[hh])(;B[aa]))", "(;W[hh])"}) {
        EXPECT_EQ(GameFiles::copyText(games(text).at(0)).toStdString(),
                  writeSgf(games(text).at(0)));
    }
}

TEST_F(GameFile, IsConvertedOrLeftAlone) {
    QString said;
    QTextStream errors(&said);
    const auto convert = [&](const QString& name, std::optional<Rule> rule = {}) {
        const auto paint = [](const Game& game) {
            return QByteArray(game.board().moveCount(), '*');
        };
        return Converter::convert(path, folder.filePath(name), rule, paint, errors);
    };
    const auto written = [&](const QString& name) {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "missing";
    };
    writeFile(path, "(;SZ[15];B[hh](;W[ig])(;W[aa]))");
    EXPECT_EQ(convert("a.txt", Rule::Caro), 0);
    EXPECT_THAT(said, Says("variations are dropped"));
    EXPECT_EQ(convert("a.png"), 0);
    EXPECT_EQ(written("a.png"), "**");
    EXPECT_EQ(convert("a.png/b.sgf"), 1);
    EXPECT_THAT(said, Says("Cannot save b.sgf."));
    for (const char* unfit : {"nonsense", "(;SZ[27])"}) {
        writeFile(path, unfit);
        EXPECT_EQ(convert("a.txt"), 1);
    }
    EXPECT_EQ(written("a.txt"), "h8i9\ntictactoe version=2 size=15 line=5 rule=caro\n");
}

TEST_F(GameFile, IsConvertedOntoItselfOnlyIfReadWhole) {
    QString said;
    QTextStream errors(&said);
    const QString same = folder.path() + "/./hra č.sgf";
    for (const QByteArray bytes : {"(;SZ[15];B[hh];W[hh];B[aa])", "(;SZ[15];B[hh]LB[aa:A])"}) {
        writeFile(path, bytes);
        EXPECT_EQ(Converter::convert(path, same, {}, {}, errors), 1);
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        EXPECT_EQ(file.readAll(), bytes);
    }
    EXPECT_THAT(said, Says("Choose another name."));
    writeFile(path, "(;B[hh])");
    EXPECT_EQ(Converter::convert(path, same, {}, {}, errors), 0);
}

} // namespace
} // namespace tictactoe
