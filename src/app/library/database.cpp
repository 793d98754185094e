#include "app/library/database.h"

#include "app/library/game_rows.h"
#include "app/library/schema.h"
#include "app/storage/files.h"
#include "app/storage/trouble_text.h"

#include <QDir>
#include <QScopeGuard>

#include <sqlite3.h>

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

// Codes of our own, beside SQLite's.
constexpr int newerLibrary = -1;
constexpr int refusedByDisk = -2;

// 0 for a file that holds no database yet.
int versionOf(Sql& sql) {
    const int version = sql.value("PRAGMA user_version").toInt();
    if (version > libraryVersion) {
        throw SqlError{newerLibrary};
    }
    return version;
}

// After a damaged page it tries ever further on.
void rescueTable(Sql& from, Sql& to, const QByteArray& table) {
    // A table of an earlier version has fewer.
    const int columns =
        to.value("SELECT count(*) FROM pragma_table_info(?)", {QString(table)}).toInt();
    qint64 last = 0;
    for (qint64 skipped = 0; skipped < (qint64{1} << 40); skipped += 1 + skipped / 16) {
        try {
            return from.each("SELECT rowid, * FROM " + table + " WHERE rowid > ? ORDER BY rowid",
                             {last + skipped}, [&](const Sql::Row& row) {
                                 // Damage can put the rows out of order.
                                 if (const qint64 id = row[0].toLongLong();
                                     id > last && id < (qint64{1} << 60)) {
                                     last = id;
                                     skipped = 0;
                                 }
                                 to.run("INSERT OR IGNORE INTO " + table + " VALUES (?" +
                                            QByteArray(", ?").repeated(columns - 1) + ')',
                                        row.sliced(1));
                             });
        } catch (const SqlError& error) {
            if (error.code == SQLITE_ERROR && error.reason.startsWith("no such table")) {
                return;
            }
            if (error.code != SQLITE_CORRUPT && error.code != SQLITE_NOTADB) {
                throw;
            }
        }
    }
}

void copyTables(Sql& from, Sql& to) {
    to.script("BEGIN");
    for (const char* table : libraryTables) {
        rescueTable(from, to, table);
    }
    fillSearchColumns(to);
    to.script("UPDATE games SET trash = NULL WHERE trash NOT IN (SELECT id FROM trash);"
              "DELETE FROM collections WHERE typeof(name) != 'text';"
              "UPDATE collections SET trash = NULL WHERE trash NOT IN (SELECT id FROM trash);"
              "DELETE FROM pieces WHERE game NOT IN (SELECT id FROM games); COMMIT");
}

// Begins a transaction, and gives the version. An older library is first written anew, since the
// rescue looks for each table where it begins in a new file.
int beginUpgraded(Sql& sql, const char* begin) {
    sql.script(begin);
    const auto isOlder = [&] {
        const int version = versionOf(sql);
        return version > 0 && version < libraryVersion;
    };
    if (isOlder()) {
        sql.script("COMMIT; BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT");
        if (isOlder()) {
            if (sql.value("PRAGMA quick_check(1)").toString() != "ok") {
                throw SqlError{SQLITE_CORRUPT};
            }
            Sql fresh(":memory:");
            createLibrary(fresh);
            copyTables(sql, fresh);
            sql.replaceWith(fresh);
        }
        sql.script(begin);
    }
    return versionOf(sql);
}

// Gives a file the first page of a new database, which says where each table begins. The number of
// pages is left open, so that a cut file can be read too.
void graftFirstPage(const QString& from, const QString& onto) {
    QFile source(from);
    QFile target(onto);
    if (!source.open(QIODevice::ReadOnly) || !target.open(QIODevice::ReadWrite) ||
        target.write(source.read(4096).replace(28, 4, QByteArray(4, '\0'))) != 4096 ||
        !target.resize(std::max(target.size(), source.size()))) {
        throw SqlError{refusedByDisk, target.errorString()};
    }
}

bool hasSoundFirstPage(const QString& path) {
    try {
        Sql sql(path);
        const int version = versionOf(sql);
        sql.script("SELECT 1 FROM games, journal, facts, memories, trash, taken WHERE 0");
        if (version > 1) {
            sql.script("SELECT 1 FROM collections, pieces, index_parts, index_buckets WHERE 0");
        }
        return version > 0;
    } catch (const SqlError& /*error*/) {
        return false;
    }
}

} // namespace

SaveFailure Database::read(const Work& work) {
    const std::lock_guard lock(mutex);
    readFailure_ = guarded(StorageTrouble::Kind::CannotRead, [&] {
        if (QFileInfo::exists(path_)) {
            Sql sql(path_);
            if (beginUpgraded(sql, "BEGIN") > 0) {
                standIn_.reset();
                return work(sql);
            }
        }
        work(standIn());
    });
    return readFailure_;
}

SaveFailure Database::write(const Work& work) {
    const std::lock_guard lock(mutex);
    SaveFailure failure = guarded(StorageTrouble::Kind::CannotSave, [&] {
        QDir().mkpath(folder_);
        Sql sql(path_, wasLocked_ ? patience_ / 30 : patience_);
        sql.script("PRAGMA fullfsync = ON");
        const int version = beginUpgraded(sql, "BEGIN IMMEDIATE");
        if (version == 0) {
            createLibrary(sql);
            fill_(*this, sql);
        }
        work(sql);
        if (version < libraryVersion || sql.hasChanged()) {
            if (const DiskFailure refusal = disk_.commit([&] { sql.script("COMMIT"); })) {
                throw SqlError{refusedByDisk, *refusal};
            }
        }
        standIn_.reset();
        for (const auto& step : sql.afterCommit) {
            step();
        }
    });
    wasLocked_ = failure && failure->kind == StorageTrouble::Kind::Locked;
    return failure;
}

SaveFailure Database::writeOrShow(const Work& work) {
    const std::lock_guard lock(mutex);
    const SaveFailure failure = write(work);
    return failure && standIn_ ? guarded(failure->kind, [&] { work(*standIn_); }) : failure;
}

void Database::setPatience(std::chrono::milliseconds patience) {
    const std::lock_guard lock(mutex);
    patience_ = patience;
}

void Database::note(const StorageTrouble& trouble) {
    const std::lock_guard lock(mutex);
    const auto known =
        std::ranges::find_if(notes_, [&](const auto& old) { return old.isSameAs(trouble); });
    if (known == notes_.end()) {
        notes_.push_back(trouble);
    } else if (!trouble.detail.isEmpty()) {
        *known = trouble;
    }
}

std::vector<StorageTrouble> Database::troubles() {
    const std::lock_guard lock(mutex);
    std::vector<StorageTrouble> all = notes_;
    if (readFailure_) {
        all.push_back(*readFailure_);
    }
    return all;
}

SaveFailure Database::guarded(StorageTrouble::Kind failing, const std::function<void()>& attempt) {
    try {
        try {
            attempt();
        } catch (const SqlError& error) {
            // A damaged list of tables shows as a plain error.
            if (error.code != SQLITE_CORRUPT && error.code != SQLITE_NOTADB &&
                (error.code != SQLITE_ERROR || !QFileInfo::exists(path_) ||
                 hasSoundFirstPage(path_))) {
                throw;
            }
            rescue();
            attempt();
        }
        return std::nullopt;
    } catch (const SqlError& error) {
        if (error.code == newerLibrary || error.code == SQLITE_BUSY) {
            return StorageTrouble{error.code == newerLibrary ? StorageTrouble::Kind::NewerVersion
                                                             : StorageTrouble::Kind::Locked,
                                  path_};
        }
        // SQLite's own words are in English.
        const bool refused = error.code == SQLITE_FULL || error.code == SQLITE_READONLY ||
                             (error.code == SQLITE_CANTOPEN && !QFileInfo(path_).isDir() &&
                              failing == StorageTrouble::Kind::CannotSave);
        return StorageTrouble{failing, path_, refused ? TroubleText::notWritten() : error.reason};
    }
}

Sql& Database::standIn() {
    if (!standIn_) {
        auto sql = std::make_unique<Sql>(":memory:");
        createLibrary(*sql);
        fill_(*this, *sql);
        standIn_ = std::move(sql);
    }
    return *standIn_;
}

// The damaged file stays in place until its copy and the new file are both whole.
void Database::rescue() {
    const QString fresh = scrapIn(folder_);
    const QString patient = scrapIn(folder_);
    const QString aside = scrapIn(folder_);
    const auto tidy = qScopeGuard([&] {
        for (const QString& scrap : {fresh, patient, aside}) {
            QFile::remove(scrap);
        }
    });
    if (!QFile::copy(path_, aside) || !QFile::copy(path_, patient)) {
        throw SqlError{SQLITE_FULL};
    }
    {
        Sql to(fresh);
        to.script("PRAGMA fullfsync = ON; BEGIN");
        createLibrary(to);
        to.script("COMMIT");
        if (!hasSoundFirstPage(patient)) {
            graftFirstPage(fresh, patient);
        }
        Sql from(patient);
        copyTables(from, to);
    }
    QString name;
    for (int number = 1; name.isEmpty() || QFileInfo::exists(name); ++number) {
        name = path_ + ".damaged-" + QString::number(number);
    }
    bool inUse = false;
    DiskFailure failure = disk_.rename(aside, name, inUse);
    if (failure = failure ? failure : disk_.rename(fresh, path_, inUse); failure) {
        QFile::remove(name);
        throw SqlError{refusedByDisk, *failure};
    }
    note({StorageTrouble::Kind::Damaged, path_, name});
}

Values readFacts(Sql& sql, const QString& topic) {
    Values values;
    sql.each("SELECT key, value FROM facts WHERE topic = ?", {topic},
             [&](const Sql::Row& row) { values[row[0].toString()] = row[1].toString(); });
    return values;
}

void writeFacts(Sql& sql, const QString& topic, const Values& values) {
    Values old = readFacts(sql, topic);
    for (const auto& [key, value] : values) {
        if (const auto known = old.extract(key); !known || known.mapped() != textOf(value)) {
            sql.run("REPLACE INTO facts VALUES (?, ?, ?)", {topic, key, textOf(value)});
        }
    }
    for (const auto& [key, value] : old) {
        sql.run("DELETE FROM facts WHERE topic = ? AND key = ?", {topic, key});
    }
}

} // namespace tictactoe
