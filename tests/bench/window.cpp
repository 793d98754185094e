// Opening and repainting the largest board, and how fast thinking stops.

#include "bench/repaint.h"
#include "bench/timing.h"
#include "gui/board/board_view.h"
#include "gui/look/game_style.h"
#include "gui/look/theme.h"
#include "gui/main_window.h"
#include "gui/menus/commands.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <algorithm>
#include <cstdio>

using namespace tictactoe;

namespace {

// Every cell but the last row's, in a pattern with no long line.
Board crowdedBoard(Rules rules) {
    Board board(rules);
    for (int index = 0; index < rules.cellCount() - rules.size(); ++index) {
        const Cell cell = rules.cellAt(index);
        board.setToMove((cell.column / 2 + cell.row) % 2 == 0 ? Mark::X : Mark::O);
        board.play(cell);
    }
    return board;
}

double stopTime(Session& session, Rules rules) {
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        session.send(action::StartGame{
            {.rules = rules, .difficulty = Opponent::Hard, .strength = maxStrength}});
        session.send(action::ChooseCell{{7, 7}});
        QTest::qWait(100 + 20 * run);
        times.push_back(
            millisecondsOf([&] { session.send(action::StartGame{session.choices()}); }));
    }
    return median(times);
}

} // namespace

// While the analysis runs: each turn of the event loop, with all that it paints.
void timeAnalysis(Session& session, MainWindow& window) {
    std::vector<double> firstLines;
    std::vector<double> frames;
    window.commands()[Command::Analysis].trigger();
    for (int run = 0; run < 5; ++run) {
        session.send(action::StartGame{{.rules = Rules::make(15, 5).value(), .twoPlayers = true}});
        for (int move = 0; move < run + 2; ++move) {
            session.send(action::ChooseCell{{6 + move % 3, 5 + move}});
        }
        firstLines.push_back(millisecondsOf([&] {
            session.send(action::ChooseCell{{9, 7}});
            while (session.coach.analysis().moves.empty()) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QApplication::processEvents();
        }));
        while (session.coach.isBusy()) {
            QThread::msleep(1);
            frames.push_back(millisecondsOf([] { QApplication::processEvents(); }));
        }
    }
    window.commands()[Command::Analysis].trigger();
    std::printf("Analysis on 15x15: first lines after %.1f ms; longest frame %.1f ms\n",
                median(firstLines), *std::max_element(frames.begin(), frames.end()));
}

void timeMoves(Session& session, MainWindow& window) {
    session.store.update([](StoredData& data) {
        for (int board = 0; board < 1000; ++board) {
            data.scores.record({{Rules::make(20 + board % 80, 3 + board / 80).value()}},
                               Outcome::Draw);
        }
    });
    session.send(action::StartGame{{.rules = Rules::make(15, 5).value(), .twoPlayers = true}});
    session.store.drain();
    Sql otherWindow(session.store.database()->path());
    otherWindow.script("BEGIN IMMEDIATE");
    int move = 0;
    std::printf("A move, painted, with 1,000 boards in the scores and the lock held: %.1f ms\n",
                medianMilliseconds(15, [&] {
                    session.send(action::ChooseCell{{0, move++}});
                    repaintAll(window);
                }));
}

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a benchmark may abort
    const QApplication application(argc, argv);
    QApplication::setStyle(new GameStyle);
    applyTheme(Theme::Light);
    const QTemporaryDir folder;
    Store store(folder.path());
    Session session(store, 1);
    MainWindow window(session, {});
    window.showMaximized();
    QTest::qWait(500);
    std::printf("Window: %dx%d\n", window.width(), window.height());

    const Rules largest = Rules::make(100, 5).value();
    std::vector<double> openings;
    for (int run = 0; run < 21; ++run) {
        session.send(action::StartGame{{}});
        QTest::qWait(20);
        openings.push_back(millisecondsOf([&] {
            session.send(action::StartGame{{.rules = largest}});
            QApplication::processEvents();
            repaintAll(window);
        }));
    }
    std::printf("Opening 100x100: %.1f ms, the first time %.1f ms\n", median(openings),
                openings[0]);

    auto* view = window.findChild<BoardView*>();
    for (const auto& [name, steps, numbers] : {std::tuple("normal size", 0, false),
                                               {"with move numbers", 0, true},
                                               {"zoomed out", -20, false}}) {
        view->zoom(steps);
        QTest::qWait(600);
        view->setScene({.board = crowdedBoard(largest), .moveNumbers = numbers});
        std::printf("Full repaint with 9,900 marks, %s: %.1f ms\n", name,
                    medianMilliseconds(41, [&] { repaintAll(window); }));
    }
    std::printf("New game while strength 8 thinks: %.1f ms on 15x15, %.1f ms on 100x100\n",
                stopTime(session, Rules::make(15, 5).value()), stopTime(session, largest));
    timeAnalysis(session, window);
    timeMoves(session, window);
}
