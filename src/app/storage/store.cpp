#include "app/storage/store.h"

#include "app/storage/files.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>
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
    : layout_{QDir(folder).absolutePath()},
      settings_(layout_.folder, disk, [this](const auto& trouble) { afterReading(trouble); }),
      queue_(disk) {
    note(settingsPath(), settings_.read());
    data_ = settings_.withWaitingChanges();
    connect(&queue_, &WriteQueue::failuresChanged, this, &Store::listTroubles);
    reload();
    queue_.run([this] { removeScraps(layout_.folder, queue_.disk()); });
}

QString Store::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

void Store::update(const Change& change) {
    update(change, [](SettingsFile::Ticket /*ticket*/) {});
}

void Store::update(const Change& change, const std::function<void(SettingsFile::Ticket)>& before) {
    change(data_);
    const SettingsFile::Ticket ticket = settings_.add(change);
    before(ticket);
    queue_.save(
        "settings", [this, ticket] { return settings_.save(ticket); }, WriteQueue::Place::Last);
    emit changed();
}

void Store::reload() {
    queue_.run([this] {
        const auto trouble = settings_.read();
        if (!trouble) {
            settings_.renewCopy();
        } else if (isDamage(*trouble)) {
            queue_.save("mend settings", [this] { return settings_.save(0); });
        }
        afterReading(trouble);
    });
}

void Store::writeFile(const QString& path, const QByteArray& bytes, QObject* context,
                      std::function<void(const DiskFailure&)> done) {
    queue_.ask(
        context, [this, path, bytes] { return writeAtomically(path, bytes, queue_.disk()); },
        std::move(done));
}

void Store::report(const QString& path, const std::optional<StorageTrouble>& trouble) {
    queue_.post([this, path, trouble] { note(path, trouble); });
}

void Store::afterReading(const std::optional<StorageTrouble>& trouble) {
    queue_.post([this] {
        if (StoredData latest = settings_.withWaitingChanges(); latest != data_) {
            data_ = std::move(latest);
            emit changed();
        }
    });
    report(settingsPath(), trouble);
}

void Store::note(const QString& path, const std::optional<StorageTrouble>& trouble) {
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
    for (const StorageTrouble& failure : queue_.failures()) {
        if (findTrouble(present, failure) == present.end()) {
            present.push_back(failure);
        }
    }
    std::vector<StorageTrouble> listed;
    for (const StorageTrouble& old : troubles_) {
        if (const auto still = findTrouble(present, old); still != present.end()) {
            listed.push_back(*still);
            present.erase(still);
        }
    }
    listed.insert(listed.end(), present.begin(), present.end());
    if (std::exchange(troubles_, listed) != listed) {
        emit troublesChanged();
        for (const StorageTrouble& trouble : present) {
            emit troubleFound(trouble);
        }
    }
}

} // namespace tictactoe
