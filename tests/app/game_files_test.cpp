#include "app/files/game_files.h"

#include "app/files/text_decoder.h"
#include "app/speech/encoding_text.h"
#include "core/formats/sgf.h"
#include "support/samples.h"
#include "support/sessions.h"

#include <QStringEncoder>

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
    EXPECT_THAT(GameFiles::load(path).notice, Says("larger than 900 MB"));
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

struct EncodedComment {
    std::string encoding;
    std::string bytes;
    std::string text;
};

std::vector<EncodedComment> encodedComments() {
    return {// In the first two, the last character's second byte is a backslash.
            {"gb2312", "\xBA\xDA\xC6\xE5\xB1\xD8\xCA\xA4\xD5\x5C", "黑棋必胜誠"},
            {"Shift_JIS", "\x8D\x95\x82\xCC\x8F\x9F\x82\xBF\x95\x5C", "黒の勝ち表"},
            // It is valid UTF-8 by chance.
            {"GBK", "\xD2\xBB", "一"},
            {"Big5", "\xB6\xC2\xB4\xD1", "黑棋"},
            {"EUC-KR", "\xC8\xE6", "흑"},
            {"KOI8-R", "\xC8\xCF\xC4", "ход"},
            {"CP1251", "\xD7\xE5\xF0\xED\xFB\xE5", "Черные"},
            {"windows-1250",
             "K\xF8\xED\x9E"
             "ek",
             "Křížek"},
            {"ISO-8859-1", "J\xFCri \x80", "Jüri €"}};
}

TEST_F(GameFile, IsDecodedByTheNameThatItOrThePlayerGives) {
    for (const auto& [encoding, bytes, text] : encodedComments()) {
        const LoadedGames named = loadComment(encoding, bytes);
        EXPECT_EQ(named.games.at(0)[GameTree::root].comment, text);
        EXPECT_EQ(named.notice + named.remark, "");
        EXPECT_TRUE(named.dependsOnEncoding);
        static_cast<void>(loadComment("ISO-8859-5", bytes));
        const LoadedGames chosen = GameFiles::load(path, {.encoding = encoding.c_str()});
        EXPECT_EQ(chosen.games.at(0)[GameTree::root].comment, text);
        EXPECT_EQ(chosen.notice + chosen.remark, "");
    }
    EXPECT_EQ(loadComment("Shift_JIS", "\x8D\x95\\]").games.at(0)[GameTree::root].comment, "黒]");
    EXPECT_FALSE(loadComment("GBK", "plain").dependsOnEncoding);
}

TEST_F(GameFile, InUtf8IsReadSoWhateverItCallsItself) {
    for (const char* text : {"黑棋必胜", "Křížek и нолик"}) {
        for (const char* named : {"", "UTF-8", "UTF-16", "ISO-8859-1", "gb2312", "CP1251", "x"}) {
            const LoadedGames loaded = loadComment(named, text);
            EXPECT_EQ(loaded.games.at(0)[GameTree::root].comment, text) << named;
            EXPECT_EQ(loaded.notice + loaded.remark, "") << named;
        }
    }
}

TEST_F(GameFile, NamesAGuessedEncoding) {
    const std::string russian = "\xD7\xE5\xF0\xED\xFB\xE5 \xE2\xFB\xE8\xE3\xF0\xE0\xEB\xE8";
    for (const char* named : {"", "UTF-8", "x"}) {
        const LoadedGames loaded = loadComment(named, russian);
        EXPECT_EQ(loaded.games.at(0)[GameTree::root].comment, "Черные выиграли");
        EXPECT_THAT(loaded.remark, Says("encoding WINDOWS-1251"));
        // Too short for any detector, so it is right or wrong, but never silent.
        EXPECT_TRUE(loadComment(named, "\x8D\x95\x82\xCC").isEncodingGuessed);
    }
    const std::string library = sampleBytes("renlib.lib").substr(0, 20) + "\x78\x48";
    const LoadedGames loaded = load(library + russian + '\0');
    EXPECT_EQ(loaded.games.at(0)[1].comment, "Черные выиграли");
    EXPECT_TRUE(loaded.isEncodingGuessed);
}

TEST(Encodings, ThatTheWindowOffersAreKnown) {
    for (const QString& name : EncodingText::choices().names) {
        EXPECT_TRUE(isKnownEncoding(name)) << name.toStdString();
    }
    for (const char* name : {"", "klingon", "UTF-8//IGNORE"}) {
        EXPECT_FALSE(isKnownEncoding(name)) << name;
    }
}

TEST_F(GameFile, ReadsUnicodeWithAndWithoutItsMark) {
    for (const QString& text :
         {"(;SZ[9]C[" + QString("天元🙂").repeated(20) + "])",
          QString::fromStdString(sampleBytes("game-v1.psq")).replace("\n", "\r\n"),
          QString::fromStdString(sampleBytes("game-v1.txt"))}) {
        for (const auto form :
             {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf8}) {
            for (const QString mark : {"", "\uFEFF"}) {
                const QByteArray bytes = QStringEncoder(form)(mark + text);
                const LoadedGames loaded = load(bytes.toStdString());
                EXPECT_TRUE(loaded.games == games(text));
                EXPECT_EQ(loaded.notice + loaded.remark, "");
                EXPECT_FALSE(loaded.isPartial);
            }
        }
    }
}

TEST_F(GameFile, SaysWhenLettersAreLost) {
    for (const auto& [bytes, encoding] :
         {std::pair("黑棋必胜\xFF", ""),
          std::pair("\xBA\xDA\xC6\xE5\xB1\xD8\xCA\xA4\xFF", "GBK")}) {
        static_cast<void>(loadComment("", bytes));
        const LoadedGames loaded = GameFiles::load(path, {.encoding = encoding});
        EXPECT_THAT(loaded.notice, Says("Some letters"));
        EXPECT_EQ(loaded.games.at(0)[GameTree::root].comment, "黑棋必胜\uFFFD");
        EXPECT_TRUE(loaded.isPartial);
    }
}

TEST_F(GameFile, SaysWhatAFormatDrops) {
    const std::vector<std::pair<QString, QString>> cases = {
        {"(;SZ[15];B[hh])(;SZ[9])", "Only the first game"},
        {"(;SZ[15]AB[hh])", "set-up marks become moves"},
        {"(;SZ[15];B[hh];W[];B[aa])", "from the first pass"},
        {"(;SZ[15](;B[hh])(;B[aa]))", "variations"},
        {"(;SZ[15];B[hh]C[!])", "comments"},
        {"(;SZ[15];B[hh]BL[5])", "other SGF properties"},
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
              "a3--b2\ntictactoe version=2 size=3 line=3\n");
}

TEST_F(GameFile, IsNotWrittenInAFormatThatCannotHoldIt) {
    for (const auto& [text, name, cause] :
         {std::tuple("(;AB[aa][bb])", "a.psq", "Only SGF"),
          std::tuple("(;W[aa])", "a.txt", "Only SGF"), std::tuple("(;SZ[27])", "a.txt", "26×26"),
          std::tuple("(;SZ[20])", "a.lib", "15×15"), std::tuple("h8", "a.rif", "must end in")}) {
        const EncodedGames encoded = GameFiles::encode(games(text), name);
        EXPECT_FALSE(encoded.bytes);
        EXPECT_THAT(encoded.notice, Says(cause));
    }
}

TEST_F(GameFile, IsCopiedAsSgfOnlyWhereAListWouldLoseSomeOfTheGame) {
    EXPECT_EQ(GameFiles::copyText(games("(;PB[Ann];B[hh])").at(0)),
              "h8\ntictactoe version=2 size=15 line=5\n");
    for (const char* text :
         {"(;AB[hh])", "(;B[hh]C[!])", "(;(;B[hh])(;B[aa]))", "(;W[hh])", "(;B[hh]TR[hh])"}) {
        EXPECT_EQ(GameFiles::copyText(games(text).at(0)).toStdString(),
                  writeSgf(games(text).at(0)));
    }
}

} // namespace
} // namespace tictactoe
