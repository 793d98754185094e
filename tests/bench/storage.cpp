// What storing costs the GUI thread, and how fast the history opens. The folders are made in the
// temporary folder.

#include "app/storage/history.h"
#include "app/storage/keeper.h"
#include "app/storage/saved_games.h"
#include "support/long_game.h"

#include <QCoreApplication>
#include <QDir>
#include <QEventLoop>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace tictactoe;

class FullDisk final : public Disk {
public:
    DiskFailure create(QFile& /*file*/) override { return "Full"; }
};

// Medians. The processor time is that of all threads.
void measure(const char* what, int rounds, const std::function<void()>& work,
             const std::function<void()>& between = {}) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> waited;
    std::vector<double> computed;
    for (int round = 0; round < rounds; ++round) {
        if (between) {
            between();
        }
        const std::clock_t before = std::clock();
        const auto start = Clock::now();
        work();
        waited.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        computed.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    std::sort(waited.begin(), waited.end());
    std::sort(computed.begin(), computed.end());
    std::printf("%-48s %8.2f ms, processor %8.2f ms\n", what, waited[waited.size() / 2],
                computed[computed.size() / 2]);
}

// 0 where the system does not say.
int residentKib() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmRSS:", 1).simplified().section(' ', 0, 0).toInt();
}

Match randomGame(const std::string& id, Random& random, int moves) {
    Match match(id, Choices{Rules::make(15, 5).value_or(Rules())}.terms());
    while (match.board().moveCount() < moves && !match.ending()) {
        match.play(random.pick(match.board().freeCells()));
    }
    return match;
}

void undosOnAFullDisk() {
    const QTemporaryDir folder;
    FullDisk disk;
    Store store(folder.path(), disk);
    Keeper keeper(store);
    Match match = longGame("long", 9000);
    for (int undos = 1; undos <= 500; ++undos) {
        match.undo();
        keeper.keep(match);
        if (undos == 10 || undos == 500) {
            store.drain();
            std::printf("Memory after %d undos that cannot be saved: %d KiB\n", undos,
                        residentKib());
        }
    }
}

void keeping() {
    const QTemporaryDir folder;
    Store store(folder.path());
    Keeper keeper(store);
    Random random(1);
    GameTree tree(Rules::make(15, 5).value_or(Rules()));
    while (tree.idLimit() < 100'000) {
        const Match line = randomGame("line", random, 40);
        NodeId node = GameTree::root;
        for (const Cell cell : line.board().moves()) {
            node = tree.add(node, cell);
        }
    }
    Match study = Match::opened("study", tree);
    study.setComment(study.current(), "edited");
    const auto drain = [&] { store.drain(); };
    for (const auto& [what, match] :
         {std::pair("Keeping a game of 40 moves", randomGame("a", random, 40)),
          {"Keeping a game of 9,000 moves", longGame("b", 9000)},
          {"Keeping a study of 100,000 nodes", study}}) {
        measure(
            what, 21, [&keeper, &kept = match] { keeper.keep(kept); }, drain);
    }
}

void manyBoards() {
    const QTemporaryDir folder;
    Store store(folder.path());
    store.update([](StoredData& data) {
        for (int board = 0; board < 1000; ++board) {
            const Rules rules = Rules::make(51 + board / 20, 3 + board % 20).value_or(Rules());
            data.scores.record({Rival::make(rules, Opponent::Easy, 0)}, Outcome::XWins);
        }
    });
    measure(
        "Counting a game, with 1,000 boards", 21,
        [&] { store.update([](StoredData& data) { data.scores.record({}, Outcome::Draw); }); },
        [&] { store.drain(); });
    store.drain();
    measure("Starting, with 1,000 boards", 11, [&] { const Store started(folder.path()); });
}

bool longHistory() {
    constexpr std::size_t games = 10'000;
    const QTemporaryDir folder;
    const FolderLayout layout{folder.path()};
    const auto start = [&] {
        Store store(folder.path());
        const History history(store);
        (void)Keeper(store).resume([](const Match& /*match*/) { return true; });
    };
    measure("Starting, with no history", 21, start);

    QDir().mkpath(layout.history());
    Random random(1);
    for (std::size_t game = 0; game < games; ++game) {
        const QString id = newGameId();
        Match match = randomGame(id.toStdString(), random, 40);
        if (match.isLive()) {
            match.resign(Mark::X);
        }
        QFile file(layout.pastGame(id));
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(storedRecord(match, nextSaveTime())) < 0) {
            return false;
        }
    }
    measure("Starting, with 10,000 games", 21, start);

    bool complete = true;
    const auto list = [&] {
        Store store(folder.path());
        History(store).list(&store, [&](const auto& all) { complete &= all.size() == games; });
        store.drain();
    };
    measure("Listing 10,000 games, with no index", 3, list,
            [&] { QFile::remove(layout.historyIndex()); });
    measure(
        "The latest of them, with no index", 5,
        [&] {
            Store store(folder.path());
            QEventLoop loop;
            const auto quit = [&](const auto& /*entries*/) { loop.quit(); };
            History(store).list(&store, quit, quit);
            loop.exec();
        },
        [&] { QFile::remove(layout.historyIndex()); });
    measure("Listing 10,000 games, first time in a run", 11, list);
    return complete;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    undosOnAFullDisk();
    keeping();
    manyBoards();
    return longHistory() ? 0 : 1;
}
