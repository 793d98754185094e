#include "app/cli/library_transfer.h"

#include "app/cli/converter.h"
#include "app/library/game_rows.h"
#include "app/library/library.h"
#include "app/storage/trouble_text.h"

#include <QFileInfo>

#include <algorithm>

namespace tictactoe {
namespace {

struct TransferText {
    Q_DECLARE_TR_FUNCTIONS(TransferText)
};

struct Import {
    Database& database;
    QTextStream& errors;
    int added = 0;
    int known = 0;
    bool hasFailed = false;
    SaveFailure unwritten = {};

    void addGames(std::vector<GameTree> games, const QFileInfo& file) {
        if (unwritten || games.empty()) {
            return;
        }
        std::vector<GameRow> rows;
        addRows(rows, std::move(games), file);
        int fresh = 0;
        unwritten = database.write([&](Sql& sql) {
            fresh = static_cast<int>(
                std::ranges::count_if(rows, [&](const GameRow& row) { return row.add(sql); }));
        });
        if (!unwritten) {
            added += fresh;
            known += static_cast<int>(rows.size()) - fresh;
        }
    }

    void addFile(const QString& path, const ReadAs& as) {
        const QFileInfo file(path);
        const GameSink add = [&](std::vector<GameTree> games) { addGames(std::move(games), file); };
        LoadedGames loaded = GameFiles::load(path, as, add);
        const bool isRefused = loaded.games.empty();
        if (!loaded.notice.isEmpty()) {
            // A refusal names the file itself.
            errors << (isRefused ? QString() : path + ": ") << loaded.notice << '\n';
            hasFailed = hasFailed || isRefused || loaded.isPartial;
        }
        if (loaded.isEncodingGuessed) {
            errors << path << ": " << loaded.remark << '\n';
        }
        add(std::move(loaded.games));
    }
};

void tellDamage(Store& store, QTextStream& errors) {
    store.reload();
    store.drain();
    for (const StorageTrouble& trouble : store.troubles()) {
        if (trouble.isDamage()) {
            errors << TroubleText::of(trouble) << '\n';
        }
    }
}

} // namespace

int exportLibrary(const QString& folder, const QString& out, bool replace, QTextStream& errors) {
    Store store(folder);
    Library(store).takeInFiles();
    store.drain();
    QByteArray bytes;
    const SaveFailure unread = store.database()->read(
        [&](Sql& sql) { bytes = selectCollection(sql, "WHERE trash IS NULL ORDER BY time, id"); });
    tellDamage(store, errors);
    if (unread || bytes.isEmpty()) {
        errors << (unread ? TroubleText::reason(*unread) : TransferText::tr("No game is stored."))
               << '\n';
        return 1;
    }
    if (!Converter::mayWrite(bytes, {.fileToWrite = out, .replaces = replace}, errors)) {
        return 1;
    }
    const DiskFailure failure = store.replaceFile(out, bytes);
    if (failure) {
        errors << TransferText::tr("Cannot save %1. %2").arg(out, *failure) << '\n';
    }
    return failure ? 1 : 0;
}

int importGames(const QString& folder, const QStringList& files, const ReadAs& as, QTextStream& out,
                QTextStream& errors) {
    Store store(folder);
    Library(store).takeInFiles();
    store.drain();
    // A window may be saving.
    store.database()->setPatience(std::chrono::seconds(10));
    Import import{*store.database(), errors};
    for (const QString& path : files) {
        import.addFile(path, as);
        if (import.unwritten) {
            errors << TroubleText::reason(*import.unwritten) << '\n';
            break;
        }
    }
    tellDamage(store, errors);
    out << TransferText::tr("Games added: %1. Already stored: %2.")
               .arg(import.added)
               .arg(import.known)
        << '\n';
    return import.hasFailed || import.unwritten ? 1 : 0;
}

} // namespace tictactoe
