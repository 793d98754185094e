// Importing, searching and exploring a large library, beside a plain count over the same games.
//
// Usage: bench_library GAMES [COPIES [FOLDER]]
// Without COPIES the file is imported as it is. With it, its games are first written that many
// times as .bdt, with made-up players, events, years and comments. FOLDER keeps the library.

#include "app/library/library.h"
#include "app/library/importer.h"
#include "bench/timing.h"
#include "core/formats/sgf.h"
#include "support/plain_count.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <cstdio>
#include <unordered_set>

using namespace tictactoe;

namespace {

void forEachGameIn(const QString& path, const std::function<void(const GameTree&)>& take) {
    const GameSink sink = [&](const std::vector<GameTree>& games) {
        std::ranges::for_each(games, take);
    };
    sink(GameFiles::load(path, {}, {sink}).games);
}

std::string bdtLineOf(const GameTree& game, Random& random) {
    constexpr int players = 5000;
    const auto name = [&] {
        return "Player" + std::to_string(random.below(1 + random.below(players)));
    };
    std::string line = "Event" + std::to_string(random.below(3000)) + ',' +
                       std::to_string(1990 + random.below(35)) + "=[" + name() + ',';
    line += name() + ',' +
            (game.info.result ? "+-="[static_cast<int>(game.info.result->outcome)] : '?') + ',';
    for (const NodeId id : game.pathTo(game.endOfLine())) {
        const Cell cell = game[id].move.value_or(Cell{15, -1});
        line +=
            {"0123456789ABCDEF"[(cell.column + 1) % 16], "0123456789ABCDEF"[(15 - cell.row) % 16]};
    }
    return line + (random.below(10) == 0
                       ? ",,,Remark " + std::to_string(random.below(1000)) + " on this game]\n"
                       : ",,,]\n");
}

bool writeCopies(const QString& from, int copies, const QString& to) {
    QFile file(to);
    Random random(1);
    bool isWritten = file.open(QIODevice::WriteOnly);
    forEachGameIn(from, [&](const GameTree& game) {
        for (int copy = 0; copy < copies; ++copy) {
            isWritten &= file.write(bdtLineOf(game, random).c_str()) > 0;
        }
    });
    return isWritten;
}

Board positionAfter(const std::string& moves) {
    return moves.empty() ? Board(Rules::make(15, 5).value())
                         : readRecord(moves).games.at(0).mainGame().board();
}

// From the question on the window's thread to the answer there.
FoundGames timeQuery(Library& library, const std::string& what, const GameQuery& query) {
    FoundGames answer;
    std::vector<double> times(9);
    for (double& time : times) {
        time = millisecondsOf([&] {
            QEventLoop loop;
            library.find(query, &loop, [&](FoundGames found) {
                answer = std::move(found);
                loop.quit();
            });
            loop.exec();
        });
    }
    std::printf("%-44s %9d games %7.1f ms, at most %7.1f\n", what.c_str(), answer.count,
                median(times), std::ranges::max(times));
    return answer;
}

void timeSearches(Library& library) {
    using Order = GameQuery::Order;
    timeQuery(library, "All games", {});
    timeQuery(library, "All games, by player", {.order = Order::Player});
    timeQuery(library, "All games, longest first", {.order = Order::Longest});
    timeQuery(library, "Won by O, in the collection",
              {.scope = {1}, .kind = GameQuery::Kind::OWon});
    for (const char* words : {"player", "player4321", "event12 2004", "remark 777", "nowhere"}) {
        timeQuery(library, std::string("Search: ") + words, {.words = words});
    }
    timeQuery(library, "Explorer: h8, one player as O",
              {{.player = "Player7", .side = Mark::O}, positionAfter("h8")});
}

bool checkExplorer(Library& library, const QString& path) {
    const std::vector<std::string> lines = {"",          "h8", "h8g8", "h8h9j10", "h6i9h8i10i6h9",
                                            "h8i9i7g9j7"};
    std::vector<PlainCount> counts;
    std::ranges::transform(lines, std::back_inserter(counts),
                           [](const std::string& line) { return PlainCount(positionAfter(line)); });
    std::unordered_set<std::size_t> seen;
    const double plainTime = millisecondsOf([&] {
        forEachGameIn(path, [&](const GameTree& game) {
            if (seen.insert(std::hash<std::string>()(writeSgf(game))).second) {
                std::ranges::for_each(counts, [&](PlainCount& count) { count.add(game); });
            }
        });
    });
    bool agrees = true;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        agrees &= counts[index].agreesWith(timeQuery(library, "Explorer: " + lines[index],
                                                     {.position = positionAfter(lines[index])})
                                               .exploration);
    }
    std::printf("A plain count of those positions in the file takes %.1f s, and %s.\n",
                plainTime / 1000, agrees ? "agrees" : "DIFFERS");
    return agrees;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a benchmark may abort
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QTemporaryDir scratch;
    const int copies = arguments.value(2).toInt();
    const QString path = copies > 0 ? scratch.filePath("games.bdt") : arguments.value(1);
    if (arguments.size() < 2 || (copies > 0 && !writeCopies(arguments[1], copies, path))) {
        std::puts("Usage: bench_library GAMES [COPIES [FOLDER]]");
        return 2;
    }
    Store store(arguments.value(3, scratch.path()));
    ImportReport report;
    const double time = millisecondsOf([&] {
        report = importFiles(*store.database(), {{path}, "Bench"});
    });
    std::printf(
        "Imported %d games, and %d known ones, in %.1f s and %d MB. The library has %d MB.\n",
        report.added, report.known, time / 1000, peakMegabytes(),
        static_cast<int>(QFileInfo(store.database()->path()).size() >> 20));
    Library library(store);
    timeSearches(library);
    return report.added > 0 && checkExplorer(library, path) ? 0 : 1;
}
