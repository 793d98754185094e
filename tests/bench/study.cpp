// Opening a huge RenLib library in the window, and moving and typing in it, beside the same in a
// small one.
//
// Usage: bench_study [MILLIONS_OF_NODES | FILE]

#include "app/session.h"
#include "bench/repaint.h"
#include "bench/timing.h"
#include "core/formats/renlib.h"
#include "gui/look/game_style.h"
#include "gui/look/theme.h"
#include "gui/main_window.h"

#include <QFileInfo>
#include <QFileOpenEvent>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <fstream>

using namespace tictactoe;

namespace {

// As solved libraries are: every move has a label, and O has many answers where X has few.
class LibraryMaker {
public:
    explicit LibraryMaker(const QString& path) : out_(path.toStdString(), std::ios::binary) {
        out_ << record::renlib::signature << '\3' << std::string(11, '\0');
    }

    // NOLINTNEXTLINE(misc-no-recursion): a line has some dozen moves
    void add(Cell cell, int nodes, bool isLast) {
        using namespace record::renlib;
        const unsigned flags =
            hasMoreFlags | (isLast ? 0 : siblingFollows) | (nodes == 1 ? isLeaf : 0);
        out_ << static_cast<char>(16 * cell.row + cell.column + 1) << static_cast<char>(flags);
        out_.write(board_.toMove() == Mark::X ? "\0\1a\0" : "\0\1c\0", 4);
        if (nodes == 1) {
            return;
        }
        board_.play(cell);
        const int count =
            std::min(nodes - 1, 1 + random_.below(board_.toMove() == Mark::X ? 2 : 40));
        int index = random_.below(225);
        for (int child = 0; child < count; ++child) {
            do {
                index = (index + 7) % 225;
            } while (!board_.isFree(board_.rules().cellAt(index)));
            add(board_.rules().cellAt(index), (nodes - 1 + child) / count, child + 1 == count);
        }
        board_.undo();
    }

private:
    std::ofstream out_;
    Board board_{Rules::make(15, 5).value()};
    Random random_{1};
};

void awaitIdle(const MainWindow& window) {
    do {
        QApplication::processEvents(QEventLoop::AllEvents);
        QTest::qWait(1);
    } while (window.isBusy());
}

void timeSteps(const char* what, QWidget& window, const std::function<void(int)>& step) {
    std::vector<double> times;
    for (int round = 0; round < 101; ++round) {
        times.push_back(millisecondsOf([&] {
            step(round);
            repaintAll(window);
        }));
        QTest::qWait(5);
    }
    std::printf("  %-38s %6.1f ms, at most %6.1f\n", what, median(times), std::ranges::max(times));
}

void timeStudy(const QString& path) {
    const QTemporaryDir folder;
    Store store(folder.path());
    store.update([](StoredData& data) { data.preferences.animations = false; });
    Session session(store, 1);
    MainWindow window(session, {});
    window.resize(1280, 800);
    window.show();
    awaitIdle(window);
    const double opening = millisecondsOf([&] {
        QFileOpenEvent event(path);
        QApplication::sendEvent(qApp, &event);
        awaitIdle(window);
    });
    std::printf("%d nodes open in %.2f s, with a peak of %d MB\n", session.match().tree().idLimit(),
                opening / 1000, peakMegabytes());

    Random random(2);
    timeSteps("A stored move, painted", window, [&](int /*round*/) {
        const std::vector<NodeId> next =
            session.match().tree()[session.match().study().current()].children.list();
        const std::optional<Cell> cell =
            next.empty() ? std::nullopt : session.match().tree()[random.pick(next)].move;
        session.send(cell ? Action(action::ChooseCell{*cell}) : Verb::ToStart);
    });
    auto* comment = window.findChild<QPlainTextEdit*>("comment");
    timeSteps("A letter, during the first save", window,
              [&](int /*round*/) { QTest::keyClick(comment, 'a'); });
    const double firstSave = millisecondsOf([&] { store.drain(); });
    std::printf("  The first save takes %.1f s more, with a peak of %d MB\n", firstSave / 1000,
                peakMegabytes());
    timeSteps("A letter, painted", window, [&](int /*round*/) { QTest::keyClick(comment, 'b'); });
    store.drain();
    const qint64 size = QFileInfo(store.database()->path()).size();
    timeSteps("A new move, painted and saved", window, [&](int round) {
        session.send(round % 8 == 0
                         ? Action(Verb::ToStart)
                         : action::ChooseCell{random.pick(session.match().board().freeCells())});
        store.drain();
    });
    std::printf("  Those moves add %d kB to a library of %d MB\n",
                static_cast<int>((QFileInfo(store.database()->path()).size() - size) >> 10),
                static_cast<int>(size >> 20));
    session.send(Verb::NewGame);
    session.send(Verb::ShowLibrary);
    awaitIdle(window);
    std::printf("  From the library it opens in %.2f s\n", millisecondsOf([&] {
                                                               session.finder.open(0);
                                                               awaitIdle(window);
                                                           }) / 1000);
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a benchmark may abort
    const QApplication application(argc, argv);
    QApplication::setStyle(new GameStyle);
    applyTheme(Theme::Light);
    const QString given = QApplication::arguments().value(1, "20");
    const QTemporaryDir scratch;
    const auto made = [&](int nodes) {
        LibraryMaker(scratch.filePath("made.lib")).add({7, 7}, nodes, true);
        return scratch.filePath("made.lib");
    };
    timeStudy(made(1000));
    timeStudy(given.toInt() > 0 ? made(1'000'000 * given.toInt()) : given);
}
