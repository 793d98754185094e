#include "app/storage/history.h"

#include "app/files/text_decoder.h"
#include "app/storage/files.h"
#include "app/storage/history_index.h"
#include "app/storage/saved_games.h"
#include "app/storage/trouble_text.h"
#include "core/formats/sgf.h"

#include <utility>

namespace tictactoe {
namespace {

struct HistoryListing {
    std::shared_ptr<HistoryIndex> index;
    QPointer<QObject> context;
    History::Listed done;
    History::Listed early;
};

void answerListing(WriteQueue& queue, const HistoryListing& listing, History::Listed answer) {
    queue.post([context = listing.context, answer = std::move(answer),
                entries = listing.index->entries()]() mutable {
        if (context) {
            answer(std::move(entries));
        }
    });
}

// Other work gets its turn between the steps, so that a rebuild keeps no save waiting.
void listInSteps(WriteQueue& queue, HistoryListing listing) {
    if (!listing.index->readSomeFiles()) {
        answerListing(queue, listing, std::exchange(listing.done, {}));
        listing.index->writeIfChanged();
    } else if (!queue.isStopping()) {
        if (listing.early) {
            answerListing(queue, listing, std::exchange(listing.early, {}));
        }
        queue.run(
            [&queue, rest = std::move(listing)]() mutable { listInSteps(queue, std::move(rest)); });
    }
}

PastGame readPastGame(const FolderLayout& layout, const QString& id) {
    const QString path = historyFileOf(layout, id);
    const FileContent file = readWholeFile(path);
    if (!file.exists) {
        return {.failure = TroubleText::missing(path)};
    }
    if (file.failure) {
        return {.failure = file.failure};
    }
    RecordReading reading = readSgf(file.bytes.toStdString(), {.decoder = textDecoder()});
    const bool ours = isGameId(id) && reading.problems.empty() && reading.games.size() == 1 &&
                      saveTimeOf(reading.games.front()) && !isNewerMatch(reading.games.front());
    return {std::move(reading), (ours ? id : newGameId()).toStdString()};
}

DiskFailure exportPastGames(Store& store, const QStringList& ids, const QString& path) {
    std::string collection;
    for (const QString& id : ids) {
        const PastGame past = readPastGame(store.layout(), id);
        if (past.failure) {
            return past.failure;
        }
        if (!isWhole(past.reading)) {
            return TroubleText::damaged(historyFileOf(store.layout(), id));
        }
        for (const GameTree& game : past.reading.games) {
            collection += writeSgf(game);
        }
    }
    return writeAtomically(path, QByteArray::fromStdString(collection), store.queue().disk());
}

DiskFailure removePastGames(Store& store, const QStringList& ids) {
    DiskFailure first;
    for (const QString& id : ids) {
        const DiskFailure failure = store.queue().disk().remove(historyFileOf(store.layout(), id));
        first = first ? first : failure;
    }
    store.queue().post([&store] { emit store.historyChanged(); });
    return first;
}

} // namespace

History::History(Store& store)
    : store_(store), index_(std::make_shared<HistoryIndex>(store.layout(), store.queue().disk())) {
    connect(&store, &Store::historyChanged, this, &History::changed);
}

void History::list(QObject* context, Listed done, Listed early) {
    store_.queue().run(
        [&queue = store_.queue(),
         listing = HistoryListing{index_, context, std::move(done), std::move(early)}]() mutable {
            listing.index->scan();
            listInSteps(queue, std::move(listing));
        });
}

void History::load(const QString& id, QObject* context, std::function<void(PastGame)> done) {
    store_.queue().ask(
        context, [&store = store_, id] { return readPastGame(store.layout(), id); },
        std::move(done));
}

void History::remove(const QStringList& ids, QObject* context, Done done) {
    store_.queue().ask(
        context, [&store = store_, ids] { return removePastGames(store, ids); }, std::move(done));
}

void History::exportTo(const QStringList& ids, const QString& path, QObject* context, Done done) {
    store_.queue().ask(
        context, [&store = store_, ids, path] { return exportPastGames(store, ids, path); },
        std::move(done));
}

} // namespace tictactoe
