#include "app/library/store.h"

#include "app/library/intake.h"
#include "app/migrations/old_files.h"
#include "app/storage/files.h"
#include "app/storage/trouble_text.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <set>
#include <utility>

namespace tictactoe {
namespace {

bool isDamage(const StorageTrouble& trouble) {
    return trouble.kind == StorageTrouble::Kind::Damaged ||
           trouble.kind == StorageTrouble::Kind::Restored;
}

// A trouble stays the same when its reason changes or its copy gets made.
auto findTrouble(auto& troubles, const StorageTrouble& trouble) {
    return std::find_if(troubles.begin(), troubles.end(), [&](const StorageTrouble& known) {
        return known.kind == trouble.kind && known.path == trouble.path &&
               (!isDamage(known) || known.detail.isEmpty() || trouble.detail.isEmpty() ||
                known.detail == trouble.detail);
    });
}

} // namespace

Store::Store(const QString& folder, Disk& disk)
    : folder_(QDir(folder).absolutePath()), settings_(folder_, disk, readOldSettings),
      database_(std::make_shared<Database>(folder_, disk, takeInOldFiles)) {
    connect(&queue_, &WriteQueue::failureChanged, this, &Store::listTroubles);
    const Snapshot first = snapshot();
    data_ = first.data;
    take(first);
    queue_.run([this, &disk] { removeScraps(folder_, disk); });
}

QString Store::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

void Store::update(const Change& change) {
    const Series before = data_.series;
    change(data_);
    const Change ofSettings = [change](StoredData& data) {
        const Series series = data.series;
        change(data);
        data.series = series;
    };
    waiting_.push_back(std::make_shared<Waiting>(Waiting{{{}, ofSettings}}));
    if (const Series series = data_.series; series != before) {
        commit({{[series](Journal& ledger) { ledger.replaceSeries(series); },
                 [series](StoredData& data) { data.series = series; }}});
    } else {
        requestSave();
        emit changed();
    }
}

void Store::commit(std::vector<Step> steps) {
    bool shows = false;
    for (Step& step : steps) {
        if (step.show) {
            step.show(data_);
            shows = true;
        }
        std::erase_if(waiting_, [&](const auto& earlier) {
            return !step.key.empty() && earlier->step.key == step.key;
        });
        waiting_.push_back(std::make_shared<Waiting>(Waiting{std::move(step)}));
    }
    requestSave();
    if (shows) {
        emit changed();
    }
}

void Store::reload() {
    queue_.run([this] { publish(); });
}

void Store::writeFile(const QString& path, const QByteArray& bytes, QObject* context,
                      std::function<void(const DiskFailure&)> done) {
    queue_.ask(
        context, [this, path, bytes] { return replaceFile(path, bytes); }, std::move(done));
}

DiskFailure Store::replaceFile(const QString& path, const QByteArray& bytes) {
    const FileContent old = readWholeFile(path);
    DiskFailure failure = old.failure;
    if (!failure && !old.bytes.isEmpty() && old.bytes != bytes) {
        failure = writeNow([&](Journal& ledger) {
            addToTrash(ledger.sql, TrashItem::Kind::File, QFileInfo(path).absoluteFilePath(),
                       old.bytes);
        });
    }
    return failure ? failure : writeAtomically(path, bytes, database_->disk());
}

DiskFailure Store::writeNow(const std::function<void(Journal&)>& write) {
    const SaveFailure failure = database_->write([&](Sql& sql) {
        Journal books = ledger(sql);
        books.closeGap();
        write(books);
    });
    publish();
    return failure ? DiskFailure(TroubleText::reason(*failure)) : std::nullopt;
}

void Store::requestSave() {
    queue_.save([this, batch = waiting_] {
        const SaveFailure ofSteps = writeSteps(batch);
        const bool isBusy = ofSteps && ofSteps->kind == StorageTrouble::Kind::Locked;
        const SaveFailure ofSettings = isBusy ? ofSteps : writeSettings(batch);
        publish();
        return ofSteps ? ofSteps : ofSettings;
    });
}

SaveFailure Store::writeSteps(const Batch& batch) {
    return database_->write([&](Sql& sql) {
        Journal books = ledger(sql);
        books.closeGap();
        for (const auto& waiting : batch) {
            if (waiting->step.write && !waiting->isWritten) {
                waiting->step.write(books);
                sql.afterCommit.emplace_back([this, waiting] {
                    waiting->isWritten = true;
                    written_.push_back(waiting);
                });
            }
        }
    });
}

// The transaction changes nothing, but keeps other windows out. A kill just before it loses no
// score, since the ledger has them all.
SaveFailure Store::writeSettings(const Batch& batch) {
    SaveFailure failure;
    const SaveFailure unlocked = database_->write([&](Sql& sql) {
        if (sql.hasChanged()) {
            // The database is new, and the old file may go only once that has what it held.
            failure = {StorageTrouble::Kind::CannotSave, settings_.path(),
                       TroubleText::notWritten()};
            return;
        }
        Settings settings = ledger(sql).settings;
        Batch applied;
        for (const auto& waiting : batch) {
            if (!waiting->step.write && !waiting->isWritten) {
                waiting->step.show(settings.data);
                applied.push_back(waiting);
            }
        }
        if (applied.empty() && settings.counted == settings_.read().counted &&
            !settings_.needsWriting()) {
            return;
        }
        failure = settings_.write(settings, [&] {
            for (const auto& waiting : applied) {
                waiting->isWritten = true;
                written_.push_back(waiting);
            }
        });
        if (const SaveFailure& trouble = settings_.trouble(); trouble && isDamage(*trouble)) {
            database_->note(*trouble);
        }
    });
    return unlocked ? unlocked : failure;
}

Store::Snapshot Store::snapshot() {
    const std::lock_guard lock(database_->mutex);
    const Settings stored = settings_.read();
    Snapshot snapshot{stored.data, std::exchange(written_, {}), settings_.needsWriting()};
    snapshot.ofSettings = settings_.trouble();
    snapshot.ofDatabase = database_->read([&](Sql& sql) {
        Journal books(sql, stored);
        snapshot.needsWriting |= books.isBehind() || books.settings.counted != stored.counted;
        snapshot.data = std::move(books.settings.data);
    });
    snapshot.notes = database_->takeNotes();
    return snapshot;
}

void Store::publish() {
    queue_.post([this, latest = snapshot()] { take(latest); });
}

void Store::take(const Snapshot& snapshot) {
    const std::set written(snapshot.written.begin(), snapshot.written.end());
    std::erase_if(waiting_, [&](const auto& waiting) { return written.contains(waiting); });
    // Without the database, the last whole picture is the better one.
    StoredData latest = snapshot.ofDatabase ? data_ : snapshot.data;
    for (const auto& waiting : waiting_) {
        if (waiting->step.show && !snapshot.ofDatabase) {
            waiting->step.show(latest);
        }
    }
    const bool differs = std::exchange(data_, latest) != latest;
    // Once, so that a file which writing does not mend is not written for ever.
    const bool needsWriting = snapshot.needsWriting && !snapshot.ofDatabase;
    if (!std::exchange(neededWriting_, needsWriting) && needsWriting) {
        requestSave();
    }
    for (const StorageTrouble& trouble : snapshot.notes) {
        note(trouble.path, trouble);
    }
    note(settings_.path(), snapshot.ofSettings);
    note(database_->path(), snapshot.ofDatabase);
    if (differs) {
        emit changed();
    }
}

void Store::report(const QString& path, const SaveFailure& trouble) {
    queue_.post([this, path, trouble, notes = database_->takeNotes()] {
        for (const StorageTrouble& found : notes) {
            note(found.path, found);
        }
        note(path, trouble);
    });
}

void Store::note(const QString& path, const SaveFailure& trouble) {
    std::erase_if(findings_, [&](const StorageTrouble& known) {
        return known.path == path && !isDamage(known);
    });
    if (trouble) {
        if (const auto known = findTrouble(findings_, *trouble); known == findings_.end()) {
            findings_.push_back(*trouble);
        } else if (!trouble->detail.isEmpty()) {
            known->detail = trouble->detail;
        }
    }
    listTroubles();
}

void Store::listTroubles() {
    std::vector<StorageTrouble> present = findings_;
    if (const SaveFailure failure = queue_.failure();
        failure && findTrouble(present, *failure) == present.end()) {
        present.push_back(*failure);
    }
    std::vector<StorageTrouble> listed;
    std::vector<StorageTrouble> ended;
    for (const StorageTrouble& old : troubles_) {
        if (const auto still = findTrouble(present, old); still != present.end()) {
            // The words that were shown for a failure are those to take back when it ends.
            listed.push_back(isDamage(old) ? *still : old);
            present.erase(still);
        } else {
            ended.push_back(old);
        }
    }
    listed.insert(listed.end(), present.begin(), present.end());
    if (std::exchange(troubles_, listed) != listed) {
        emit troublesChanged();
        for (const StorageTrouble& trouble : ended) {
            emit troubleEnded(trouble);
        }
        for (const StorageTrouble& trouble : present) {
            emit troubleFound(trouble);
        }
    }
}

} // namespace tictactoe
