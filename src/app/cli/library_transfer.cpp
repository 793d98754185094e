#include "app/cli/library_transfer.h"

#include "app/cli/converter.h"
#include "app/library/game_index.h"
#include "app/library/game_rows.h"
#include "app/library/game_search.h"
#include "app/library/importer.h"
#include "app/library/library.h"
#include "app/speech/names.h"
#include "app/speech/record_text.h"
#include "app/storage/trouble_text.h"

#include <algorithm>

namespace tictactoe {
namespace {

struct TransferText {
    Q_DECLARE_TR_FUNCTIONS(TransferText)
};

void takeInHistory(Store& store) {
    Library(store).takeInFiles();
    store.drain();
}

void tellDamage(Store& store, QTextStream& errors) {
    store.reload();
    store.drain();
    for (const StorageTrouble& trouble : store.troubles()) {
        if (trouble.isDamage()) {
            errors << TroubleText::of(trouble) << '\n';
        }
    }
}

// Runs the work on the games that the query finds in the options' collection. False, after saying
// why, if it could not.
bool withGames(Store& store, const LaunchOptions& options, GameQuery query, QTextStream& errors,
               const std::function<void(Sql&, const FoundGames&)>& work) {
    takeInHistory(store);
    bool hasCollection = true;
    bool missedIndex = false;
    const SaveFailure unread = store.database()->read([&](Sql& sql) {
        query.scope.collection = findCollection(sql, options.collection);
        if (hasCollection = options.collection.isEmpty() || query.scope.collection != 0;
            hasCollection) {
            const FoundGames found = searchGames(sql, query);
            missedIndex = found.missedIndex;
            work(sql, found);
        }
    });
    if (missedIndex) {
        // If this fails, the next search is only slower.
        (void)store.database()->write(mendIndex);
    }
    tellDamage(store, errors);
    if (unread || !hasCollection) {
        errors << (unread ? TroubleText::reason(*unread)
                          : TransferText::tr("There is no collection named \"%1\".")
                                .arg(options.collection))
               << '\n';
    }
    return !unread && hasCollection;
}

// Empty, after saying why, unless every move can be played.
std::optional<Board> positionToExplore(const LaunchOptions& options, QTextStream& errors) {
    const RequestedChoices& given = options.choices;
    const Rules board = Rules::ofVariant(given.rule.value_or(Rule::Freestyle))
                            .value_or(given.rules.value_or(Rules::make(15, 5).value_or(Rules())));
    if (!canBeExplored(board)) {
        errors << TransferText::tr(
                      "In this game the order of the moves matters, so it has no explorer.")
               << '\n';
        return std::nullopt;
    }
    if (options.movesToExplore.trimmed().isEmpty()) {
        return Board(board);
    }
    const RecordReading reading = readRecord(options.movesToExplore.toStdString(), {.hint = board});
    if (reading.games.empty() || std::ranges::any_of(reading.problems, &RecordProblem::losesPart)) {
        errors << paragraph({TransferText::tr("The moves cannot be played."),
                             RecordText::firstLoss(reading)})
               << '\n';
        return std::nullopt;
    }
    return reading.games.front().mainGame().board();
}

} // namespace

int exportLibrary(const LaunchOptions& options, QTextStream& errors) {
    Store store(options.storeFolder());
    QByteArray bytes;
    if (!withGames(store, options, {.order = GameQuery::Order::Oldest, .limit = GameQuery::noLimit},
                   errors, [&](Sql& sql, const FoundGames& found) {
                       bytes = exportedGames(sql, found.ids, options.collection.isEmpty());
                   })) {
        return 1;
    }
    if (bytes.isEmpty()) {
        errors << TransferText::tr("No game is stored.") << '\n';
        return 1;
    }
    if (!Converter::mayWrite(bytes, options, errors)) {
        return 1;
    }
    const DiskFailure failure = store.replaceFile(options.fileToWrite, bytes);
    if (failure) {
        errors << TransferText::tr("Cannot save %1. %2").arg(options.fileToWrite, *failure) << '\n';
    }
    return failure ? 1 : 0;
}

int importGames(const LaunchOptions& options, QTextStream& out, QTextStream& errors) {
    Store store(options.storeFolder());
    takeInHistory(store);
    // A window may be saving.
    store.database()->setPatience(std::chrono::seconds(10));
    const ImportReport report = importFiles(
        *store.database(), {options.filesToImport, options.collection, options.readAs()});
    for (const QString& notice : report.notices) {
        errors << notice << '\n';
    }
    if (report.unwritten) {
        errors << TroubleText::reason(*report.unwritten) << '\n';
    }
    tellDamage(store, errors);
    out << TransferText::tr("Games added: %1. Already stored: %2.")
               .arg(report.added)
               .arg(report.known)
        << '\n';
    return report.hasFailed || report.unwritten ? 1 : 0;
}

int printExploration(const LaunchOptions& options, QTextStream& out, QTextStream& errors) {
    const std::optional<Board> position = positionToExplore(options, errors);
    if (!position) {
        return 1;
    }
    Store store(options.storeFolder());
    Exploration explored;
    const GameScope scope{
        .rule = options.choices.rule, .player = options.player, .side = options.choices.side};
    if (!withGames(store, options, {.scope = scope, .position = position, .limit = 0}, errors,
                   [&](Sql& /*sql*/, const FoundGames& found) { explored = found.exploration; })) {
        return 1;
    }
    // Scripts read these lines, so they are the same in every language.
    out << "Games: " << explored.all.games << '\n';
    for (const auto& [cell, results] : explored.moves) {
        out << (cell ? writeCell(*cell, position->rules().size()).c_str() : "--") << ' '
            << results.games << " +" << results.of(winFor(position->toMove())) << " ="
            << results.of(Outcome::Draw) << " -" << results.of(winFor(other(position->toMove())))
            << '\n';
    }
    return 0;
}

} // namespace tictactoe
