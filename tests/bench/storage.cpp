// What storing costs, and how fast a long history opens. The folders are made in the temporary
// folder. With the arguments "FOLDER N", it only fills that folder with N finished games and one
// that goes on.

#include "app/library/library.h"
#include "core/match/match_record.h"
#include "support/long_game.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <ctime>

namespace {

using namespace tictactoe;

class FullDisk final : public Disk {
public:
    DiskFailure commit(const std::function<void()>& /*finish*/) override { return "Full"; }
};

// Tells when a transaction has become durable.
class WatchedDisk final : public Disk {
public:
    DiskFailure commit(const std::function<void()>& finish) override {
        finish();
        ++commits;
        commits.notify_one();
        return std::nullopt;
    }

    std::atomic<int> commits = 0;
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
    while (match.board().moveCount() < moves && !match.play.ending()) {
        match.move(random.pick(match.board().freeCells()));
    }
    return match;
}

void undosOnAFullDisk() {
    const QTemporaryDir folder;
    FullDisk disk;
    Store store(folder.path(), disk);
    Library library(store);
    Match match = longGame("long", 9000);
    for (int undos = 1; undos <= 500; ++undos) {
        match.undo();
        library.keep(match);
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
    Library library(store);
    Random random(1);
    GameTree tree(Rules::make(15, 5).value_or(Rules()));
    while (tree.idLimit() < 100'000) {
        const Match line = randomGame("line", random, 40);
        NodeId node = GameTree::root;
        for (const Cell cell : line.board().moves()) {
            node = tree.add(node, cell);
        }
    }
    Match study = MatchRecord::opened("study", tree);
    study.play.study().setComment(study.study().current(), "edited");
    const auto drain = [&] { store.drain(); };
    for (const auto& [what, match] :
         {std::pair("Keeping a game of 40 moves", randomGame("a", random, 40)),
          {"Keeping a game of 9,000 moves", longGame("b", 9000)},
          {"Keeping a study of 100,000 nodes", study}}) {
        measure(
            what, 21, [&library, &kept = match] { library.keep(kept); }, drain);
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

Match finishedGame(Random& random) {
    Match match = randomGame(newMatchId(), random, 40);
    if (match.play.isLive()) {
        match.play.end({Outcome::OWins, EndReason::Resignation});
    }
    return match;
}

bool fill(const QString& folder, int games) {
    Store store(folder);
    Random random(1);
    for (int done = 0; done < games; store.drain()) {
        Library library(store);
        for (const int end = std::min(games, done + 500); done < end; ++done) {
            library.leave(finishedGame(random));
        }
    }
    Match unfinished(newMatchId(), Choices().terms());
    unfinished.move({1, 1});
    unfinished.move({0, 0});
    Library(store).keep(unfinished);
    return store.drain();
}

bool longHistory(int games) {
    const QTemporaryDir folder;
    bool complete = fill(folder.path(), games);
    std::printf("With %d games stored:\n", games);
    WatchedDisk disk;
    std::optional<Store> store;
    measure(
        "Starting, until the game is resumed", 21,
        [&] {
            store.emplace(folder.path(), disk);
            complete &=
                Library(*store).resume([](const Match& /*match*/) { return true; }).has_value();
        },
        [&] { store.reset(); });

    Library library(store.value());
    Random random(2);
    Match match;
    const auto next = [&] {
        store->drain();
        match = finishedGame(random);
    };
    const auto finish = [&] {
        library.keep(match);
        library.latestResults(match.score().value().matchup.rival, &*store,
                              [](const auto& /*results*/) {});
    };
    measure("Finishing a game, on the GUI thread", 21, finish, next);
    measure(
        "The same, until it is durable in the database", 21,
        [&] {
            const int before = disk.commits;
            finish();
            disk.commits.wait(before);
        },
        next);
    measure(
        "The same, until the settings have it too", 21,
        [&] {
            finish();
            complete &= store->drain();
        },
        next);

    return complete;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3) {
        return fill(arguments[1], arguments[2].toInt()) ? 0 : 1;
    }
    undosOnAFullDisk();
    keeping();
    manyBoards();
    return longHistory(100) && longHistory(100'000) ? 0 : 1;
}
