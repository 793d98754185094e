#include "app/library/intake.h"

#include "app/files/game_files.h"
#include "app/library/game_rows.h"
#include "app/library/journal.h"
#include "app/migrations/old_files.h"
#include "app/settings/settings_keys.h"
#include "app/storage/files.h"
#include "core/formats/sgf.h"
#include "core/match/match_record.h"

#include <QDir>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int filesInOneStep = 300;

// False if it was taken before.
bool markTaken(Sql& sql, const QVariant& what) {
    return sql.run("INSERT OR IGNORE INTO taken VALUES (?)", {what});
}

QString stampOfFile(const QFileInfo& file) {
    return file.fileName() + '/' + QString::number(file.size()) + '/' +
           QString::number(file.lastModified().toMSecsSinceEpoch());
}

void takeInSavedGame(Database& database, Journal& journal, const QFileInfo& file, bool mayCount) {
    const FileContent content = readWholeFile(file.filePath());
    const RecordReading reading = readSgf(content.bytes.toStdString());
    const auto match =
        reading.games.empty() ? std::nullopt : MatchRecord::read(reading.games.front());
    if (content.failure) {
        database.note({StorageTrouble::Kind::CannotRead, file.filePath(), *content.failure});
    } else if (!match || !reading.isWhole()) {
        database.note({StorageTrouble::Kind::Damaged, file.filePath()});
    }
    const std::optional<GameScore> score = match ? match->score() : std::nullopt;
    const QStringList counted = textAt(journal.settings.others, "counted/ids").split(' ');
    if (match && score && mayCount && !counted.contains(QString::fromStdString(match->id))) {
        journal.add(JournalEntry::result(*score), match->id);
    }
    // The history's file was always written later, so it holds.
    if (!reading.games.empty() &&
        !QFileInfo::exists(database.folder() + "/history/" + file.fileName())) {
        GameRow::of(reading.games.front(), file.lastModified().toMSecsSinceEpoch())
            .add(journal.sql, match && match->isResumable());
    }
}

} // namespace

void takeInOldFiles(Database& database, Sql& sql) {
    const QDir folder(database.folder());
    SettingsFile file(folder.path(), database.disk(), readOldSettings);
    Journal journal(sql, file.read());
    Values old = journal.settings.others;
    Series series;
    takeValues(old, series);
    journal.setSeries(series);

    // Release 1.0 kept only the order of its games.
    const std::vector<Match> games = oldGamesIn(old);
    qint64 time = games.empty() ? 0 : QFileInfo(file.path()).lastModified().toMSecsSinceEpoch();
    time -= std::ssize(games);
    for (const Match& game : games) {
        const QString name = QString::fromStdString(game.id) + ".sgf";
        if (!folder.exists("games/" + name) && !folder.exists("history/" + name)) {
            GameRow row = GameRow::of(game, time);
            row.summary.time = ++time;
            row.add(sql, true);
        }
    }
    // Settings that have counted from a journal have had these results from an earlier database.
    const bool mayCount =
        journal.settings.counted == 0 && (!file.trouble() || file.trouble()->isDamage());
    for (const QFileInfo& saved :
         QDir(folder.filePath("games"))
             .entryInfoList({"*.sgf"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        takeInSavedGame(database, journal, saved, mayCount);
    }

    std::optional<StorageTrouble> trouble;
    writeFacts(sql, "progress", readOldProgress(folder.path(), trouble));
    if (trouble) {
        database.note(*trouble);
    }
    for (const QString& name : folder.entryList({"learner-*.bin", "shapes-*.bin"}, QDir::Files)) {
        const FileContent memory = readWholeFile(folder.filePath(name));
        if (memory.failure) {
            database.note(
                {StorageTrouble::Kind::CannotRead, folder.filePath(name), *memory.failure});
        } else {
            sql.run("REPLACE INTO memories VALUES (?, ?)", {name, memory.bytes});
        }
    }
}

QStringList newHistoryFiles(Database& database) {
    const QFileInfoList files =
        QDir(database.folder() + "/history").entryInfoList({"*.sgf"}, QDir::Files, QDir::Unsorted);
    QSet<QString> taken;
    if (files.isEmpty() || database.read([&](Sql& sql) {
            sql.each("SELECT what FROM taken WHERE what < x''", {},
                     [&](const Sql::Row& row) { taken << row[0].toString(); });
        })) {
        return {};
    }
    QStringList names;
    for (const QFileInfo& file : files) {
        if (!taken.contains(stampOfFile(file))) {
            names << file.fileName();
        }
    }
    return names;
}

SaveFailure takeInSomeFiles(Database& database, QStringList& names) {
    QStringList stamps;
    std::vector<GameRow> rows;
    for (int count = 0; count < filesInOneStep && !names.isEmpty(); ++count) {
        const QFileInfo file(database.folder() + "/history/" + names.takeLast());
        const QString stamp = stampOfFile(file);
        const GameSink take = [&](std::vector<GameTree> games) {
            addRows(rows, std::move(games), file);
        };
        LoadedGames loaded = GameFiles::load(file.filePath(), {}, {take});
        if (loaded.games.empty() || (loaded.isPartial && !loaded.notice.isEmpty())) {
            database.note({StorageTrouble::Kind::Damaged, file.filePath()});
        }
        take(std::move(loaded.games));
        // One that cannot be opened now is tried again next time.
        if (file.isReadable()) {
            stamps << stamp;
        }
    }
    const auto add = [&](Sql& sql) {
        for (const GameRow& row : rows) {
            if (markTaken(sql, row.fingerprint)) {
                row.add(sql);
            }
        }
        for (const QString& stamp : stamps) {
            markTaken(sql, stamp);
        }
    };
    return database.writeOrShow(add);
}

} // namespace tictactoe
