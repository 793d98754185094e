// What a frame of the board costs: setting a scene and painting it, in processor time.

#include "gui/board/board_view.h"
#include "gui/look/game_style.h"
#include "gui/look/theme.h"

#include <QApplication>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace tictactoe;

namespace {

// Full but for the last two rows, in a pattern with no long line, and with notes on ten cells.
BoardScene crowdedScene(int size, bool numbers) {
    const Rules rules = Rules::make(size, Rules::usualLineLength(size)).value();
    BoardScene scene{.board = Board(rules), .moveNumbers = numbers};
    const int marks = rules.cellCount() - 2 * size;
    for (int index = 0; index < std::min(marks + 10, rules.cellCount()); ++index) {
        const Cell cell = rules.cellAt(index);
        if (index < marks) {
            scene.board.setToMove((cell.column / 2 + cell.row) % 2 == 0 ? Mark::X : Mark::O);
            scene.board.play(cell);
        } else {
            scene.notes[cell] = {.value = CellNote::Value::Estimate, .percent = index % 100};
        }
    }
    return scene;
}

void printFrames(const char* name, BoardView& view, const BoardScene& scene) {
    std::vector<double> times;
    for (int frame = 0; frame < 41; ++frame) {
        const std::clock_t start = std::clock();
        view.setScene(scene);
        QApplication::sendPostedEvents();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::sort(times.begin(), times.end());
    std::printf("%s: median %.1f ms, worst %.1f ms\n", name, times[times.size() / 2], times.back());
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a benchmark may abort
    const QApplication application(argc, argv);
    QApplication::setStyle(new GameStyle);
    applyTheme(Theme::Light);
    QWidget window;
    auto* view = new BoardView(&window);
    const int side = qRound(960 / window.devicePixelRatio());
    view->resize(side, side);
    QWidget* overview = view->makeOverview(&window);
    overview->setGeometry(side, 0, 280, 120);
    window.resize(side + 280, side);
    window.show();
    std::printf("A board of 960 by 960 screen pixels, nearly full\n");
    for (const auto& [name, size, numbers, whole] : {std::tuple("3x3", 3, true, false),
                                                     {"15x15, numbered", 15, true, false},
                                                     {"100x100", 100, false, false},
                                                     {"100x100, numbered", 100, true, false},
                                                     {"100x100, whole", 100, true, true}}) {
        const BoardScene scene = crowdedScene(size, numbers);
        view->setScene(scene);
        if (whole) {
            view->showWhole();
        }
        for (int round = 0; round < 3; ++round) {
            QApplication::processEvents();
        }
        printFrames(name, *view, scene);
    }
}
