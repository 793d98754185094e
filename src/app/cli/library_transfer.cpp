#include "app/cli/library_transfer.h"

#include "app/cli/converter.h"
#include "app/library/game_rows.h"
#include "app/library/library.h"
#include "app/storage/trouble_text.h"

#include <QFileInfo>

#include <algorithm>

namespace tictactoe {
namespace {

// Far below the limits of one reading.
constexpr qint64 importedAtOnce = 1 << 20;

struct TransferText {
    Q_DECLARE_TR_FUNCTIONS(TransferText)
};

// The next whole games of an SGF collection, or whatever is left of it.
QByteArray readSomeGames(QFile& file) {
    QByteArray games;
    int depth = 0;
    bool inValue = false;
    bool escaped = false;
    for (char next = 0; file.getChar(&next);) {
        games += next;
        if (inValue) {
            inValue = escaped || next != ']';
            escaped = !escaped && next == '\\';
        } else {
            inValue = next == '[';
            depth = next == '(' ? depth + 1 : depth - static_cast<int>(next == ')' && depth > 0);
        }
        const bool endsGame = !inValue && next == ')' && depth == 0;
        if (games.size() > (endsGame ? importedAtOnce : static_cast<qint64>(maxRecordBytes))) {
            break;
        }
    }
    return games;
}

struct Import {
    Database& database;
    QTextStream& errors;
    int added = 0;
    int known = 0;
    bool hasFailed = false;

    // False if the library cannot be written.
    bool add(LoadedGames loaded, const QFileInfo& file) {
        if (!loaded.notice.isEmpty()) {
            errors << file.filePath() << ": " << loaded.notice << '\n';
            hasFailed = hasFailed || loaded.games.empty() || loaded.isPartial;
        }
        if (loaded.isEncodingGuessed) {
            errors << file.filePath() << ": " << loaded.remark << '\n';
        }
        std::vector<GameRow> rows;
        for (GameTree& game : loaded.games) {
            rows.push_back(GameRow::of(std::move(game), file.lastModified().toMSecsSinceEpoch()));
        }
        int fresh = 0;
        const auto write = [&](Sql& sql) {
            fresh = static_cast<int>(
                std::ranges::count_if(rows, [&](const GameRow& row) { return row.add(sql); }));
        };
        if (const SaveFailure failure = rows.empty() ? std::nullopt : database.write(write)) {
            errors << TroubleText::reason(*failure) << '\n';
            hasFailed = true;
            return false;
        }
        added += fresh;
        known += static_cast<int>(rows.size()) - fresh;
        return true;
    }

    bool addFile(const QString& path, const ReadAs& as) {
        const QFileInfo info(path);
        QFile file(path);
        if (!info.isFile() || info.size() <= importedAtOnce || !file.open(QIODevice::ReadOnly) ||
            !file.peek(1000).contains("(;")) {
            return add(GameFiles::load(path, as), info);
        }
        while (!file.atEnd()) {
            const QByteArray games = readSomeGames(file);
            if (games.isEmpty()) {
                return add({.notice = file.errorString()}, info);
            }
            if (!games.trimmed().isEmpty() && !add(GameFiles::read(games, as), info)) {
                return false;
            }
        }
        return true;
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
        if (!import.addFile(path, as)) {
            break;
        }
    }
    tellDamage(store, errors);
    out << TransferText::tr("Games added: %1. Already stored: %2.")
               .arg(import.added)
               .arg(import.known)
        << '\n';
    return import.hasFailed ? 1 : 0;
}

} // namespace tictactoe
