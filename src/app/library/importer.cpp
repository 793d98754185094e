#include "app/library/importer.h"

#include "app/library/collections.h"
#include "app/library/game_index.h"
#include "app/library/game_rows.h"
#include "app/speech/names.h"
#include "core/match/match_record.h"

#include <QDirIterator>

#include <algorithm>
#include <map>

namespace tictactoe {
namespace {

QFileInfoList filesToImport(const QStringList& paths) {
    const QStringList endings = GameFiles::endings();
    QFileInfoList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << QFileInfo(path);
            continue;
        }
        QStringList inside;
        for (QDirIterator next(path, QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
            if (const QFileInfo file = next.nextFileInfo();
                endings.contains(file.suffix(), Qt::CaseInsensitive)) {
                inside << file.filePath();
            }
        }
        inside.sort();
        for (const QString& file : inside) {
            files << QFileInfo(file);
        }
    }
    return files;
}

class Importer {
public:
    Importer(Database& database, const ImportRequest& request,
             const std::function<bool(double)>& goesOn)
        : database_(database), request_(request), goesOn_(goesOn) {}

    ImportReport run() {
        const QFileInfoList files = filesToImport(request_.paths);
        for (const QFileInfo& file : files) {
            allBytes_ += weightOf(file);
        }
        for (const QFileInfo& file : files) {
            if (!tell(0)) {
                break;
            }
            addFile(file);
            doneBytes_ += weightOf(file);
        }
        write();
        return std::move(report_);
    }

private:
    // Opening a file takes as long as reading so many of its bytes.
    static double weightOf(const QFileInfo& file) { return static_cast<double>(file.size()) + 200; }

    bool tell(double bytesOfFile) {
        report_.wasCancelled |= goesOn_ && !goesOn_((doneBytes_ + bytesOfFile) / allBytes_);
        return !report_.wasCancelled && !report_.unwritten;
    }

    void addFile(const QFileInfo& file) {
        const GameSink add = [&](std::vector<GameTree> games) { addGames(std::move(games), file); };
        LoadedGames loaded =
            GameFiles::load(file.filePath(), request_.readAs,
                            {add, [&](double share) { return tell(share * weightOf(file)); }});
        if (report_.wasCancelled || report_.unwritten) {
            return;
        }
        const bool isRefused = loaded.games.empty();
        report_.refusedGames += isRefused ? 0 : loaded.refusedGames;
        report_.refusedFiles += static_cast<int>(isRefused);
        report_.hasFailed |= isRefused || (loaded.isPartial && !loaded.notice.isEmpty());
        if (const QString words =
                paragraph({loaded.notice, loaded.hasGuess ? loaded.remark : QString()});
            !words.isEmpty()) {
            // A refusal names the file itself.
            report_.notices << (isRefused
                                    ? words
                                    : QDir::toNativeSeparators(file.filePath()) + ": " + words);
        }
        add(std::move(loaded.games));
    }

    void addGames(std::vector<GameTree> games, const QFileInfo& file) {
        constexpr std::size_t mostBytes = 1U << 26U;
        // Nothing else would tell one opening library from another in the list.
        for (GameTree& game : games) {
            if (GameInfo& info = game.info; info.names == GameInfo().names && info.title.empty() &&
                                            info.event().empty() && game.hasVariations() &&
                                            !MatchRecord::read(game)) {
                info.title = file.completeBaseName().toStdString();
            }
        }
        const std::size_t first = rows_.size();
        addRows(rows_, std::move(games), file);
        for (std::size_t index = first; index < rows_.size(); ++index) {
            bytesInRows_ += rows_[index].record.size() + rows_[index].packed.size();
        }
        // Each transaction rewrites much of the fingerprints' index, so they grow with the library.
        if (std::ssize(rows_) >= std::max(8 * gamesInAPart, qint64{report_.added} / 8) ||
            bytesInRows_ > mostBytes) {
            write();
        }
    }

    // False if it was stored before.
    bool store(Sql& sql, const GameRow& row, std::map<QString, qint64>& collections) const {
        const auto idOf = [&](const QString& name) {
            qint64& id = collections[name];
            return id == 0 ? id = collectionNamed(sql, name) : id;
        };
        QStringList names = row.collections;
        if (!request_.collection.isEmpty()) {
            names << request_.collection;
        }
        // A game of a deleted collection comes back, or restoring that would give it twice.
        const bool isBack =
            hasDeletedCollection_ &&
            sql.run("UPDATE games INDEXED BY by_fingerprint SET trash = NULL WHERE fingerprint = ? "
                    "AND trash IN (SELECT trash FROM collections)",
                    {row.fingerprint});
        const qint64 same = row.findSame(sql);
        const qint64 id =
            same != 0
                ? same
                : row.store(sql, false, {}, {},
                            names.isEmpty() ? QVariant() : membershipOf(idOf(names.takeLast())));
        for (const QString& name : names) {
            addToCollection(sql, id, idOf(name));
        }
        return same == 0 || isBack;
    }

    void write() {
        if (rows_.empty() || report_.unwritten) {
            return;
        }
        int fresh = 0;
        std::map<QString, qint64> collections;
        report_.unwritten = database_.write([&](Sql& sql) {
            sql.script("PRAGMA cache_size = -65536");
            collections.clear();
            hasDeletedCollection_ = sql.value("SELECT count(trash) FROM collections").toBool();
            fresh = static_cast<int>(std::ranges::count_if(
                rows_, [&](const GameRow& row) { return store(sql, row, collections); }));
            completeIndex(sql);
        });
        if (!report_.unwritten) {
            report_.added += fresh;
            report_.known += static_cast<int>(rows_.size()) - fresh;
            report_.collection = collections[request_.collection];
        }
        rows_.clear();
        bytesInRows_ = 0;
    }

    Database& database_;
    const ImportRequest& request_;
    const std::function<bool(double)>& goesOn_;
    ImportReport report_;
    bool hasDeletedCollection_ = false;
    double allBytes_ = 0;
    double doneBytes_ = 0;
    std::vector<GameRow> rows_;
    std::size_t bytesInRows_ = 0;
};

} // namespace

ImportReport importFiles(Database& database, const ImportRequest& request,
                         const std::function<bool(double)>& goesOn) {
    return Importer(database, request, goesOn).run();
}

} // namespace tictactoe
