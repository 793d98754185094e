#include "app/library/intake.h"

#include "app/files/game_files.h"
#include "app/library/game_rows.h"
#include "app/library/ledger.h"
#include "app/library/match_facts.h"
#include "app/settings/settings_keys.h"
#include "app/storage/files.h"
#include "core/formats/sgf.h"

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

void takeInSavedGame(Database& database, Journal& ledger, const QFileInfo& file, bool mayCount) {
    const FileContent content = readWholeFile(file.filePath());
    const RecordReading reading = readSgf(content.bytes.toStdString());
    const auto match = reading.games.empty() ? std::nullopt : matchOf(reading.games.front());
    if (content.failure) {
        database.note({StorageTrouble::Kind::CannotRead, file.filePath(), *content.failure});
    } else if (!match || !reading.isWhole()) {
        database.note({StorageTrouble::Kind::Damaged, file.filePath()});
    }
    const MatchFacts facts = match ? factsOf(*match) : MatchFacts();
    const QStringList counted = textAt(ledger.settings.others, "counted/ids").split(' ');
    if (facts.score && mayCount && !counted.contains(QString::fromStdString(facts.id))) {
        ledger.add(LedgerEntry::result(*facts.score), facts.id);
    }
    // The history's file was always written later, so it holds.
    if (!reading.games.empty() &&
        !QFileInfo::exists(database.folder() + "/history/" + file.fileName())) {
        GameRow::of(reading.games.front(), file.lastModified().toMSecsSinceEpoch())
            .add(ledger.sql, facts.isResumable);
    }
}

} // namespace

void takeInOldFiles(Database& database, Sql& sql) {
    const QDir folder(database.folder());
    SettingsFile file(folder.path(), database.disk(), readOldSettings);
    Journal ledger(sql, file.read());
    Values old = ledger.settings.others;
    Series series;
    takeValues(old, series);
    ledger.setSeries(series);

    // Release 1.0 kept only the order of its games.
    const std::vector<OldGame> games = oldGamesIn(old);
    qint64 time = games.empty() ? 0 : QFileInfo(file.path()).lastModified().toMSecsSinceEpoch();
    time -= std::ssize(games);
    for (const OldGame& game : games) {
        if (!folder.exists("games/" + game.id + ".sgf") &&
            !folder.exists("history/" + game.id + ".sgf")) {
            GameRow row = GameRow::of(recordOf(game, time), 0);
            row.summary.time = ++time;
            row.add(sql, true);
        }
    }
    // Settings that have counted from a ledger have had these results from an earlier database.
    const bool mayCount =
        ledger.settings.counted == 0 &&
        !(file.trouble() && file.trouble()->kind > StorageTrouble::Kind::Restored);
    for (const QFileInfo& saved :
         QDir(folder.filePath("games"))
             .entryInfoList({"*.sgf"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        takeInSavedGame(database, ledger, saved, mayCount);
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
    std::multimap<qint64, QString> byTime;
    for (const QFileInfo& file : files) {
        if (const QString stamp = stampOfFile(file); !taken.contains(stamp)) {
            byTime.emplace(stamp.section('/', -1).toLongLong(), file.fileName());
        }
    }
    QStringList names;
    for (const auto& [time, name] : byTime) {
        names << name;
    }
    return names;
}

SaveFailure takeInSomeFiles(Database& database, QStringList& names) {
    QStringList stamps;
    std::vector<GameRow> rows;
    for (int count = 0; count < filesInOneStep && !names.isEmpty(); ++count) {
        const QFileInfo file(database.folder() + "/history/" + names.takeLast());
        const QString stamp = stampOfFile(file);
        LoadedGames loaded = GameFiles::load(file.filePath());
        if (loaded.games.empty() || (loaded.isPartial && !loaded.notice.isEmpty())) {
            database.note({StorageTrouble::Kind::Damaged, file.filePath()});
        }
        for (GameTree& game : loaded.games) {
            rows.push_back(GameRow::of(std::move(game), file.lastModified().toMSecsSinceEpoch()));
        }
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
    const SaveFailure failure = database.write(add);
    return failure && database.writeStandIn(add) ? std::nullopt : failure;
}

} // namespace tictactoe
