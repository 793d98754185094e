#include "app/cli/converter.h"
#include "app/library/file_saver.h"
#include "support/samples.h"
#include "support/sessions.h"

#include <QTextStream>

#include <map>

namespace tictactoe {
namespace {

using testing::AllOf;

struct Saving : testing::Test {
    QTemporaryDir folder;
    QString path = folder.filePath("hra č.sgf");
    QString said;

    static GameTree game(const QByteArray& text) { return GameFiles::read(text).games.at(0); }

    static std::vector<GameTree> games(const std::optional<QByteArray>& text) {
        return GameFiles::read(text.value()).games;
    }

    static QByteArray held(const QString& file) { return GameFiles::bytesOf(file).bytes; }

    SavePlan planOver(const QByteArray& old, const QByteArray& text) const {
        writeFile(path, old);
        return SavePlan::of({.path = path, .game = game(text)});
    }

    int convert(const QString& name, LaunchOptions options = {}) {
        options.dataFolder = folder.filePath("data");
        options.fileToOpen = path;
        options.fileToWrite = folder.filePath(name);
        QTextStream errors(&said);
        // A star for each move, or a question mark for each puzzle.
        const auto paint = [](const Converter::Subject& subject) {
            const std::map<QString, QByteArray> starts = {
                {"png", "\x89PNG"}, {"svg", "<svg>"}, {"pdf", "%PDF-"}};
            return starts.at(subject.ending) +
                   (subject.puzzles.empty()
                        ? QByteArray(subject.game.mainGame().board().moveCount(), '*')
                        : QByteArray(std::ssize(subject.puzzles), '?'));
        };
        return Converter::convert(options, paint, errors);
    }
};

TEST_F(Saving, NamesWhatWouldGo) {
    const std::vector<std::pair<QByteArray, QString>> cases = {
        {"(;SZ[9];B[aa])", "1 game"},
        {"(;SZ[15];B[aa])(;SZ[15];B[bb])", "2 game"},
        {"(;SZ[15];B[hh];W[ig];B[aa];W[bb])", "2 move"},
        {"(;SZ[15];B[hh](;W[ig])(;W[aa];B[bb]))", "1 variation"},
        {"(;SZ[15];B[hh](;W[ig])(;AW[aa];B[bb]))", "1 variation"},
        {"(;SZ[15];B[hh]C[Good];W[ig])", "1 comment"},
        {"(;SZ[15]EV[Cup];B[hh]BL[5];W[ig]LB[aa:A])", "BL, EV, LB"},
        {"(;SZ[15]PW[Ann];B[hh];W[ig])", "names"},
        {"(;SZ[15]DT[2026];B[hh];W[ig])", "date"},
        {"(;SZ[15]RE[B+R];B[hh];W[ig])", "result"},
        {"(;SZ[15]RU[renju];B[hh];W[ig])", "rule"},
        {"(;SZ[15];B[hh];W[ig];B[zz])", "B[zz]"},
        {"(;SZ[15];B[hh];W[ig])(;GM[2])", "GM[2]"},
        {"(;SZ[15];B[hh];W[ig]) Played on a train.", "text beside"},
        {"(;SZ[15];B[hh];W[ig])(;SZ[9]C[\xD7\xE5\xF0\xED\xFB\xE5])", "only guessed"},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\nAnn\nBob\n-1", "names"},
        {"Piskvorky 15x15, 11:11, 0\n8,8,120\n-1", "times"},
        {"Dear diary", "All of it"}};
    for (const auto& [old, loss] : cases) {
        EXPECT_THAT(planOver(old, "(;SZ[15];B[hh];W[ig])").warning,
                    AllOf(Says("hra č.sgf holds more"), Says(loss)));
    }
}

TEST_F(Saving, TheSameOrMoreAsksNothing) {
    const QByteArray more = "(;SZ[15]PB[Ann]RE[B+R];B[hh]C[Good, I think]BL[5](;W[aa])(;W[ig]))";
    for (const QByteArray old :
         {"", "\n", "h8i9", "(;GM[1]SZ[15]RE[B+R];B[hh]C[Good]BL[5];W[ig])", more.data()}) {
        const SavePlan plan = planOver(old, more);
        EXPECT_EQ(plan.warning, "") << old.data();
        EXPECT_TRUE(games(plan.bytes) == games(more));
    }
}

TEST_F(Saving, AGameTakesOnlyItsOwnPlaceInACollection) {
    const QByteArray first = "(;SZ[15];B[hh])";
    const QByteArray last = "(;SZ[15]PB[Bob];B[hh]BL[1];W[ig];B[aa])";
    const QByteArray old = first + "(;SZ[15]PB[Ann];B[hh];W[ig])" + last;
    const QByteArray longer = "(;SZ[15]PB[Ann];B[hh];W[ig];B[aa])";
    SavePlan plan = planOver(old, longer);
    EXPECT_EQ(plan.warning, "");
    EXPECT_TRUE(games(plan.bytes) == games(first + longer + last));

    const QByteArray shorter = "(;SZ[15]PB[Ann];B[hh])";
    plan = planOver(old, shorter);
    EXPECT_THAT(plan.warning, Says("1 move"));
    EXPECT_TRUE(games(plan.bytes) == games(first + shorter + last));
    EXPECT_TRUE(games(plan.withGameAdded) == games(old + shorter));

    plan = SavePlan::of({.path = path, .game = game(longer), .asOpened = game(first)});
    EXPECT_TRUE(games(plan.bytes).at(0) == game(longer));

    plan = planOver(old, "(;SZ[9])");
    EXPECT_THAT(plan.warning, Says("3 game"));
    EXPECT_TRUE(games(plan.withGameAdded) == games(old + "(;SZ[9])"));
}

TEST_F(Saving, AFileOfPuzzlesKeepsThem) {
    const QByteArray puzzles = QByteArray::fromStdString(sampleBytes("puzzle-v1.sgf")).repeated(2);
    const GameTree position(game(puzzles).start());
    writeFile(path, puzzles);
    const SavePlan plan = SavePlan::of({.path = path, .game = position});
    EXPECT_EQ(plan.warning, "");
    EXPECT_TRUE(games(plan.bytes) == (std::vector{game(puzzles), game(puzzles), position}));
}

TEST_F(Saving, AsksAgainIfTheFileChangedWhileItAsked) {
    Store store(folder.filePath("data"));
    writeFile(path, "(;SZ[9])");
    QObject owner;
    auto* saver = new FileSaver(store, {.path = path, .bytes = "(;SZ[15])"}, &owner);
    QStringList questions;
    bool isSaved = false;
    QObject::connect(saver, &FileSaver::saved, [&] { isSaved = true; });
    QObject::connect(saver, &FileSaver::asked, [&](const QString& question) {
        questions << question;
        writeFile(path, "(;SZ[9])(;SZ[7])");
        saver->answer(FileSaver::Answer::SaveAnyway);
    });
    waitUntil([&] { return isSaved; });
    EXPECT_THAT(questions, testing::ElementsAre(Says("1 game"), Says("2 game")));
    EXPECT_EQ(held(path), "(;SZ[15])");
}

TEST_F(Saving, OutlastsAQuitButNeverLosesUnasked) {
    Store store(folder.filePath("data"));
    for (const QByteArray bytes : {"(;SZ[9])", "(;SZ[15])"}) {
        { const FileSaver saver(store, {.path = path, .bytes = bytes}, nullptr); }
        store.drain();
        EXPECT_EQ(held(path), "(;SZ[9])");
    }
}

TEST_F(Saving, ConvertWritesOrLeavesAlone) {
    writeFile(path, "(;SZ[15];B[hh](;W[ig])(;W[aa]))");
    EXPECT_EQ(convert("a.txt", {.choices = {.rule = Rule::Caro}}), 0);
    EXPECT_THAT(said, Says("variations are dropped"));
    EXPECT_EQ(convert("a.png"), 0);
    EXPECT_FALSE(QFile::exists(folder.filePath("data")));
    EXPECT_EQ(held(folder.filePath("a.png")), "\x89PNG**");
    EXPECT_EQ(convert("a.png/b.sgf"), 1);
    EXPECT_THAT(said, Says("Cannot save b.sgf."));
    for (const char* unfit : {"nonsense", "(;SZ[27])"}) {
        writeFile(path, unfit);
        EXPECT_EQ(convert("a.txt", {.replaces = true}), 1);
    }
    EXPECT_EQ(held(folder.filePath("a.txt")),
              "h8i9\ntictactoe version=2 size=15 line=5 rule=caro\n");
    EXPECT_EQ(convert("a.png"), 0);
    EXPECT_EQ(held(folder.filePath("a.png")), "\x89PNG");
}

TEST_F(Saving, APictureOrAPdfReplacesOnlyOneOfItsKindWithoutAQuestion) {
    for (const char* name : {"a.svg", "a.PDF"}) {
        EXPECT_TRUE(Converter::canWrite(name));
        for (const char* record : {"(;SZ[15];B[hh])", "(;SZ[15];B[hh];W[ii])"}) {
            writeFile(path, record);
            EXPECT_EQ(convert(name), 0);
        }
        EXPECT_TRUE(held(folder.filePath(name)).endsWith("**"));
        writeFile(folder.filePath(name), "\x89PNG");
        EXPECT_EQ(convert(name), 1);
    }
    EXPECT_TRUE(Converter::canWrite("a.lib"));
}

TEST_F(Saving, OnlyAPdfOfAFileOfPuzzlesPrintsThemAll) {
    writeFile(path, "(;SZ[15]GN[win 2];B[hh])(;SZ[15];B[aa])(;SZ[15]GN[defend];B[ii])");
    EXPECT_EQ(convert("a.pdf"), 0);
    EXPECT_EQ(held(folder.filePath("a.pdf")), "%PDF-??");
    EXPECT_THAT(said, Says("1 game in the file cannot be played as a puzzle"));
    EXPECT_EQ(convert("a.svg"), 0);
    EXPECT_EQ(held(folder.filePath("a.svg")), "<svg>*");
}

TEST_F(Saving, ConvertReplacesAFileByLessOnlyIfTold) {
    const QByteArray damaged = "(;SZ[15];B[hh];W[hh];B[aa])";
    writeFile(path, damaged);
    EXPECT_EQ(convert("./hra č.sgf"), 1);
    EXPECT_THAT(said, AllOf(Says("cannot be read would be lost"), Says("--replace")));
    EXPECT_EQ(held(path), damaged);
    EXPECT_EQ(convert("./hra č.sgf", {.replaces = true}), 0);
    EXPECT_TRUE(games(held(path)) == games("(;SZ[15];B[hh])"));

    writeFile(path, "(;B[hh]LB[aa:A]C[\xC8\xCF\xC4])(;B[aa])");
    EXPECT_EQ(convert("./hra č.sgf"), 1);
    EXPECT_EQ(convert("./hra č.sgf", {.encoding = "KOI8-R"}), 0);
    EXPECT_TRUE(games(held(path)) == games("(;B[hh]LB[aa:A]C[ход])(;B[aa])"));
}

} // namespace
} // namespace tictactoe
