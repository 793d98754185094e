#include "app/library/store.h"

#include "app/library/intake.h"
#include "app/migrations/old_files.h"
#include "app/storage/files.h"
#include "app/storage/trouble_text.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace tictactoe {

Store::Store(const QString& folder, Disk& disk)
    : settings_(QDir(folder).absolutePath(), disk, readOldSettings),
      database_(std::make_shared<Database>(QDir(folder).absolutePath(), disk, takeInOldFiles)) {
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::seconds(2));
    connect(&retry_, &QTimer::timeout, this, &Store::saveAgain);
    if (hasFolder()) {
        data_ = settings_.read().data;
        look()();
        queue_.run([this] { removeScraps(database_->folder()); });
    }
}

bool Store::hasFolder() const {
    return QFileInfo::exists(database_->folder());
}

QString Store::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

void Store::update(const ChangeOf<StoredData>& change) {
    const Series before = data_.series;
    change(data_);
    std::vector<Step> steps = {{{}, [change](StoredData& data) {
                                    const Series series = data.series;
                                    change(data);
                                    data.series = series;
                                }}};
    if (const Series series = data_.series; series != before) {
        steps.push_back({[series](Journal& journal) { journal.replaceSeries(series); },
                         [series](StoredData& data) { data.series = series; }});
    }
    database_->backlog.add(std::move(steps));
    requestSave();
    emit changed();
}

void Store::commit(std::vector<Step> steps) {
    bool shows = false;
    for (const Step& step : steps) {
        step.showIn(data_);
        const auto* ofData = std::get_if<ChangeOf<StoredData>>(&step.show);
        shows = shows || (ofData != nullptr && *ofData);
    }
    database_->backlog.add(std::move(steps));
    requestSave();
    if (shows) {
        emit changed();
    }
}

void Store::reload() {
    queue_.run([this] { queue_.post(look()); });
}

void Store::flush(std::function<void(bool)> done) {
    saveAgain();
    queue_.run([this, done = std::move(done)] {
        // A step that came meanwhile has not had its try yet.
        queue_.post([this, done] { failure_ || isSaved() ? done(isSaved()) : flush(done); });
    });
}

bool Store::drain() {
    saveAgain();
    queue_.drain();
    return isSaved();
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
        failure = writeNow([&](Journal& journal) {
            addToTrash(journal.sql, TrashItem::Kind::File, QFileInfo(path).absoluteFilePath(),
                       old.bytes);
        });
    }
    return failure ? failure : writeAtomically(path, bytes, database_->disk());
}

DiskFailure Store::writeNow(const ChangeOf<Journal>& write) {
    const SaveFailure failure = transact(write);
    queue_.post(look());
    return failure ? DiskFailure(TroubleText::reason(*failure)) : std::nullopt;
}

void Store::requestSave() {
    ++savesRequested_;
    if (!isSaveQueued_.exchange(true)) {
        queue_.run([this] { saveBacklog(); });
    }
}

void Store::saveAgain() {
    if (!isSaved()) {
        requestSave();
    }
}

void Store::saveBacklog() {
    isSaveQueued_ = false;
    const SaveFailure ofSteps = transact([this](Journal& journal) {
        Backlog::Steps steps = database_->backlog.steps();
        std::erase_if(steps, [](const auto& step) { return !step->write; });
        for (const auto& step : steps) {
            step->write(journal);
        }
        journal.sql.afterCommit.emplace_back([this, steps] { database_->backlog.remove(steps); });
    });
    const SaveFailure ofSettings = writeSettings();
    const std::lock_guard lock(database_->mutex);
    lastFailure_ = ofSteps ? ofSteps : ofSettings;
    queue_.post(look());
}

SaveFailure Store::transact(const ChangeOf<Journal>& write) {
    return database_->write([&](Sql& sql) {
        Journal opened = journal(sql);
        opened.closeGap();
        write(opened);
    });
}

// The transaction changes and syncs nothing, but keeps other windows out. A kill just before it
// loses no score, since the journal has them all.
SaveFailure Store::writeSettings() {
    SaveFailure failure;
    const SaveFailure unlocked = database_->write([&](Sql& sql) {
        if (sql.hasChanged()) {
            // The database is new, and the old file may go only once that has what it held.
            failure = {StorageTrouble::Kind::CannotSave, settings_.path(),
                       TroubleText::notWritten()};
            return;
        }
        Settings settings = journal(sql).settings;
        Backlog::Steps steps = database_->backlog.steps();
        std::erase_if(steps, [](const auto& step) { return static_cast<bool>(step->write); });
        for (const auto& step : steps) {
            step->showIn(settings.data);
        }
        if (steps.empty() && settings.counted == settings_.read().counted &&
            !settings_.needsWriting()) {
            return;
        }
        if (failure = settings_.write(settings); !failure) {
            database_->backlog.remove(steps);
        }
        if (const SaveFailure& trouble = settings_.trouble(); trouble && trouble->isDamage()) {
            database_->note(*trouble);
        }
    });
    return unlocked ? unlocked : failure;
}

WriteQueue::Task Store::look() {
    const std::lock_guard lock(database_->mutex);
    const int requested = savesRequested_;
    const Settings stored = settings_.read();
    std::optional<StoredData> latest;
    bool needsWriting = false;
    database_->read([&](Sql& sql) {
        const Journal opened(sql, stored);
        needsWriting = settings_.needsWriting() || opened.isBehind() ||
                       opened.settings.counted != stored.counted;
        database_->backlog.showIn(latest.emplace(opened.settings.data));
    });
    return [=, this, failure = lastFailure_, found = findTroubles()] {
        // After a change that this picture lacks, its save brings a newer one.
        const bool differs =
            latest && requested == savesRequested_ && std::exchange(data_, *latest) != *latest;
        failure_ = failure;
        if (failure && failure->kind != StorageTrouble::Kind::NewerVersion && !retry_.isActive()) {
            retry_.start();
        }
        // Once, so that a file which writing does not mend is not written for ever.
        if (!std::exchange(neededWriting_, needsWriting) && needsWriting) {
            requestSave();
        }
        showTroubles(found);
        if (differs) {
            emit changed();
        }
    };
}

std::vector<StorageTrouble> Store::findTroubles() {
    const std::lock_guard lock(database_->mutex);
    std::vector<StorageTrouble> found = database_->troubles();
    for (const SaveFailure& trouble : {settings_.trouble(), lastFailure_}) {
        if (trouble && std::ranges::none_of(
                           found, [&](const auto& known) { return known.isSameAs(*trouble); })) {
            found.push_back(*trouble);
        }
    }
    return found;
}

void Store::showTroubles(std::vector<StorageTrouble> fresh) {
    std::vector<StorageTrouble> listed;
    std::vector<StorageTrouble> ended;
    for (const StorageTrouble& old : troubles_) {
        const auto still =
            std::ranges::find_if(fresh, [&](const auto& now) { return now.isSameAs(old); });
        if (still != fresh.end()) {
            // The words that were shown for a failure are those to take back when it ends.
            listed.push_back(old.isDamage() ? *still : old);
            fresh.erase(still);
        } else {
            ended.push_back(old);
        }
    }
    listed.insert(listed.end(), fresh.begin(), fresh.end());
    if (std::exchange(troubles_, listed) != listed) {
        emit troublesChanged();
        for (const StorageTrouble& trouble : ended) {
            emit troubleEnded(trouble);
        }
        for (const StorageTrouble& trouble : fresh) {
            emit troubleFound(trouble);
        }
    }
}

} // namespace tictactoe
