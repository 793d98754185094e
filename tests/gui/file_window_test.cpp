#include "gui/window_fixture.h"
#include "support/fake_engine.h"

#include <QFileOpenEvent>
#include <QListWidget>
#include <QMimeData>
#include <QTimer>

namespace tictactoe {
namespace {

class FileWindow : public WindowFixture {
protected:
    void useFile(Command command, const QString& path) const {
        trigger(command);
        chooseFile(path);
    }
    void addEngine(const QString& path) const {
        trigger(Command::Preferences);
        click("addEngine");
        chooseFile(path);
    }
    // Qt's own question runs an event loop of its own, and is answered from within it.
    Qt::TextFormat replaceFile(const QString& path) const {
        Qt::TextFormat format = Qt::AutoText;
        trigger(Command::Save);
        QTimer::singleShot(0, &dialog(), [&] {
            auto& box = dynamic_cast<QMessageBox&>(dialog());
            format = box.textFormat();
            box.button(QMessageBox::Yes)->click();
        });
        chooseFile(path);
        return format;
    }
};

TEST_F(FileWindow, AGameSurvivesSaveOpenCopyPasteAndDrop) {
    open(twoPlayers);
    type("1592");
    const Board played = board();
    useFile(Command::Save, folder.filePath("má hra"));
    const QString path = folder.filePath("má hra.sgf");
    press(Qt::Key_C, Qt::ControlModifier);
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    const std::vector<std::function<void()>> ways = {
        [&] { useFile(Command::Open, path); }, [&] { press(Qt::Key_V, Qt::ControlModifier); },
        [&] {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
            const QPointF point(50, 50);
#else
            const QPoint point(50, 50);
#endif
            QDragEnterEvent enter(point, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QDropEvent drop(point, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QApplication::sendEvent(window->windowHandle(), &enter);
            QApplication::sendEvent(window->windowHandle(), &drop);
        }};
    for (const auto& bringBack : ways) {
        changeBoard(15, 5);
        bringBack();
        settle();
        EXPECT_EQ(board(), played);
    }
}

TEST_F(FileWindow, AFileFromTheSystemWaitsUntilTheDialogIsAnswered) {
    writeFile(folder.filePath("two.sgf"), "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa];W[bb])");
    writeFile(folder.filePath("one.sgf"), "(;GM[4]SZ[9];B[ee])");
    open();
    useFile(Command::Open, folder.filePath("two.sgf"));
    trigger(Command::GamesInFile);
    QFileOpenEvent fromFinder(folder.filePath("one.sgf"));
    QApplication::sendEvent(qApp, &fromFinder);
    settle();
    EXPECT_EQ(board().rules().size(), 15);

    std::vector<int> movesShown;
    const auto watching =
        QObject::connect(&sitting->session, &Session::happened, [&](const Event& event) {
            if (event.kind == Event::Kind::Started) {
                movesShown.push_back(board().moveCount());
            }
        });
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    settle();
    QObject::disconnect(watching);
    EXPECT_THAT(movesShown, testing::ElementsAre(2, 1));
    EXPECT_EQ(board().rules().size(), 9);
}

TEST_F(FileWindow, SavingOverAPartlyReadFileAsksFirst) {
    const QByteArray damaged = "(;GM[4]SZ[15];B[hh];W[hi];B[zz];W[aa])";
    const QString path = folder.filePath("damaged.sgf");
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    ASSERT_EQ(file.write(damaged), damaged.size());
    file.close();
    open(twoPlayers);
    useFile(Command::Open, path);
    answer(true);
    ASSERT_EQ(board().moveCount(), 2);
    for (const bool agree : {false, true}) {
        replaceFile(path);
        EXPECT_THAT(answer(agree), Says("A part that cannot be read would be lost"));
        settle();
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        EXPECT_EQ(file.readAll() == damaged, !agree);
        file.close();
    }
}

TEST_F(FileWindow, BadTextIsShownAsPlainTextAndTheGameStays) {
    open();
    type("5");
    QApplication::clipboard()->setText("<h1>hello</h1>");
    trigger(Command::Paste);
    EXPECT_EQ(dynamic_cast<QMessageBox&>(dialog()).textFormat(), Qt::PlainText);
    EXPECT_THAT(answer(true), Says("<h1>hello</h1>"));
    EXPECT_EQ(board().moveCount(), 2);
}

TEST_F(FileWindow, APlainPasteRaisesNoDialogChangesNoChoiceAndLeavesTheGameWaiting) {
    open();
    type("5");
    paste("1. h8 i9 2. j8 k9 3. i8");
    EXPECT_EQ(openDialog(), nullptr);
    EXPECT_EQ(board().moveCount(), 5);
    EXPECT_EQ(find<QComboBox>("side").currentText(), "X (first)");
    EXPECT_EQ(buttons(), "Play on, Hint, All games");
    click("play");
    EXPECT_EQ(drawing(board()), "\nO . .\n. X .\n. . .");
}

TEST_F(FileWindow, AFormatThatDropsSomethingAsksAndAFailedSaveIsSaid) {
    open();
    paste("(;GM[4]SZ[15];B[hh]C[mine](;W[ig])(;W[ii]))");
    useFile(Command::Save, folder.filePath("a.psq"));
    EXPECT_THAT(answer(false), testing::AllOf(Says("variations"), Says("comments")));
    EXPECT_FALSE(QFile::exists(folder.filePath("a.psq")));
    trigger(Command::Handout);
    dialog().accept();
    chooseFile(folder.filePath("a"));
    EXPECT_FALSE(QImage(folder.filePath("a.png")).isNull());
    disk.fill();
    useFile(Command::Save, folder.filePath("a.sgf"));
    EXPECT_THAT(answer(true), Says("Cannot save a.sgf"));
}

#ifndef Q_OS_WIN
TEST_F(FileWindow, SavingOverACollectionAsksInPlainTextAndKeepsItsOtherGames) {
    const QString path = folder.filePath("<h1>big.sgf");
    const QByteArray both = "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15]PB[Anna];B[aa];W[bb])";
    writeFile(path, both);
    open();
    useFile(Command::Open, path);
    trigger(Command::GamesInFile);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    sitting->session.send(action::ChooseCell{{2, 2}});
    settle();
    EXPECT_EQ(contentOf(path), both);
    writeFile(path, both + "(;GM[4]SZ[9]PB[Appended])");
    EXPECT_EQ(replaceFile(path), Qt::PlainText);
    settle();
    EXPECT_EQ(openDialog(), nullptr);
    EXPECT_THAT(QString(contentOf(path)),
                testing::AllOf(Says("B[hh]"), Says("Anna"), Says("B[cc]"), Says("Appended")));
    EXPECT_EQ(GameFiles::load(path).games.size(), 3U);
}
#endif

TEST_F(FileWindow, PropertiesOutlastOpeningEditingAndSaving) {
    writeFile(folder.filePath("in.sgf"), "(;SZ[15]RU[Japanese]XY[a][b];B[hh]BL[5]LB[aa:A];TR[bb])");
    open();
    useFile(Command::Open, folder.filePath("in.sgf"));
    sitting->session.send(action::ChooseCell{{2, 2}});
    useFile(Command::Save, folder.filePath("out.sgf"));
    settle();
    EXPECT_THAT(
        QString(contentOf(folder.filePath("out.sgf"))),
        testing::AllOf(Says("RU[Japanese]"), Says("XY[a][b]\n;B[hh]BL[5]LB[aa:A];TR[bb];W[cc]")));
}

TEST_F(FileWindow, AnotherEncodingCanBeChosenByKeyboard) {
    writeFile(folder.filePath("a.sgf"), "(;SZ[15]PB[\xBA\xDA\xC6\xE5];B[hh])");
    open();
    EXPECT_FALSE(window->commands()[Command::Encoding].isEnabled());
    useFile(Command::Open, folder.filePath("a.sgf"));
    ASSERT_TRUE(window->commands()[Command::Encoding].isEnabled());
    trigger(Command::Encoding);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    settle();
    useFile(Command::Save, folder.filePath("b.sgf"));
    settle();
    EXPECT_THAT(QString(contentOf(folder.filePath("b.sgf"))), Says("PB[黑棋]"));
}

TEST_F(FileWindow, AnEngineIsAddedChosenAndRemovedAndAnyOtherFileIsRefused) {
    open({.rules = rulesOf(15, 5)});
    writeFile(folder.filePath("notes.txt"), "not a program");
    addEngine(folder.filePath("notes.txt"));
    waitUntil([&] { return openDialog() != nullptr; });
    EXPECT_THAT(answer(true), Says("notes"));

    addEngine(builtProgram("pbrain-tictactoe"));
    auto& difficulty = find<QComboBox>("difficulty");
    waitUntil([&] { return difficulty.count() == 19; });
    difficulty.setCurrentIndex(18);
    EXPECT_EQ(sitting->match().play.seat(Mark::O).kind, Seat::Kind::Outside);
    trigger(Command::Preferences);
    click("removeEngine");
    press(Qt::Key_Return);
    EXPECT_EQ(difficulty.currentText(), "Medium");
    EXPECT_EQ(sitting->match().play.seat(Mark::O).kind, Seat::Kind::BuiltIn);
}

} // namespace
} // namespace tictactoe
