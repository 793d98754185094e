#include "app/storage/settings_file.h"

#include "app/storage/files.h"
#include "app/storage/folder_layout.h"

#include <QFileInfo>

#include <algorithm>
#include <limits>

namespace tictactoe {
namespace {

using SettingsState = DecodedSettings::State;

// Once a game's saved copy is gone, its id only guards against a lock that failed.
constexpr int countedIdsKept = 20;

template <typename Value>
void takeIfUntouched(Value& mine, const Value& base, const Value& theirs) {
    if (mine == base) {
        mine = theirs;
    }
}

template <typename Map> auto entryOrEmpty(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

// Adds to `mine` what another window has made of `base` meanwhile. Both windows' games count, and
// where both changed anything else, this one's change holds.
StoredData mergedSettings(StoredData mine, const StoredData& base, const StoredData& theirs) {
    takeIfUntouched(mine.choices, base.choices, theirs.choices);
    takeIfUntouched(mine.preferences, base.preferences, theirs.preferences);
    takeIfUntouched(mine.engines, base.engines, theirs.engines);
    takeIfUntouched(mine.games, base.games, theirs.games);
    if (theirs.counted != base.counted) {
        mine.counted = theirs.counted + mine.counted;
        mine.counted.removeDuplicates();
    }
    auto touched = theirs.scores.tallies;
    touched.insert(base.scores.tallies.begin(), base.scores.tallies.end());
    for (const auto& [matchup, ignored] : touched) {
        const Tally before = entryOrEmpty(base.scores.tallies, matchup);
        const Tally after = entryOrEmpty(theirs.scores.tallies, matchup);
        if (before == after) {
            continue;
        }
        Tally& tally = mine.scores.tallies[matchup];
        for (const auto count : {&Tally::xWins, &Tally::oWins, &Tally::draws}) {
            tally.*count = std::max<std::int64_t>(0, tally.*count + after.*count - before.*count);
        }
        if (tally == Tally()) {
            mine.scores.tallies.erase(matchup);
        }
    }
    std::erase_if(mine.scores.streaks, [&](const auto& entry) {
        return !theirs.scores.streaks.contains(entry.first) &&
               entry.second == base.scores.streak(entry.first);
    });
    for (const auto& [rival, streak] : theirs.scores.streaks) {
        if (streak != base.scores.streak(rival)) {
            Streak& run = mine.scores.streaks[rival];
            takeIfUntouched(run, base.scores.streak(rival), streak);
            run.longest = std::max(run.longest, streak.longest);
        }
    }
    return mine;
}

} // namespace

SettingsFile::SettingsFile(const QString& folder, Disk& disk, Listener listener)
    : folder_(folder), path_(FolderLayout{folder}.settings()), disk_(disk),
      listener_(std::move(listener)) {}

SettingsFile::Ticket SettingsFile::add(Change change) {
    const std::lock_guard lock(mutex_);
    ++lastAdded_;
    waiting_.push_back({lastAdded_, lastAdded_, std::move(change)});
    return lastAdded_;
}

StoredData SettingsFile::withWaitingChanges() const {
    return changedUpTo(std::numeric_limits<Ticket>::max());
}

bool SettingsFile::isWritten(Ticket ticket) const {
    const std::lock_guard lock(mutex_);
    return ticket <= lastWritten_;
}

std::optional<StorageTrouble> SettingsFile::read() {
    const FileContent file = readWholeFile(path_);
    if (file.failure) {
        return StorageTrouble{StorageTrouble::Kind::CannotRead, path_, *file.failure};
    }
    if (const auto bytes = file.exists ? std::optional(file.bytes) : std::nullopt;
        bytes != bytes_) {
        const auto lastGood = [this] {
            return readWholeFile(FolderLayout{folder_}.goodSettings()).bytes;
        };
        DecodedSettings decoded = bytes ? decodeSettings(*bytes, lastGood) : DecodedSettings();
        bytes_ = bytes;
        state_ = decoded.state;
        if (state_ != SettingsState::Newer) {
            auto stored = std::make_shared<const StoredData>(std::move(decoded.data));
            const std::lock_guard lock(mutex_);
            stored_.swap(stored);
        }
    }
    switch (state_) {
    case SettingsState::Damaged:
        return StorageTrouble{StorageTrouble::Kind::Damaged, path_};
    case SettingsState::Restored:
        return StorageTrouble{StorageTrouble::Kind::Restored, path_};
    case SettingsState::Newer:
        return StorageTrouble{StorageTrouble::Kind::NewerVersion, path_};
    case SettingsState::Sound:
        break;
    }
    return std::nullopt;
}

SaveFailure SettingsFile::save(Ticket upTo) {
    SaveFailure failure;
    if (const FileLock lock = takeLock(FolderLayout{folder_}.settingsLock()); lock.held) {
        failure = saveUnderLock(upTo);
    } else if (lock.failure) {
        failure = {StorageTrouble::Kind::CannotSave, path_, *lock.failure};
    } else {
        failure = {StorageTrouble::Kind::Locked, path_};
    }
    if (failure) {
        foldWaiting();
    }
    return failure;
}

SaveFailure SettingsFile::saveUnderLock(Ticket upTo) {
    std::optional<StorageTrouble> trouble = read();
    const auto finish = [&](const SaveFailure& failure) {
        listener_(trouble);
        return failure;
    };
    const auto cannotSave = [&](const QString& reason) {
        return finish(StorageTrouble{StorageTrouble::Kind::CannotSave, path_, reason});
    };
    if (trouble && (trouble->kind == StorageTrouble::Kind::CannotRead ||
                    trouble->kind == StorageTrouble::Kind::NewerVersion)) {
        return finish(trouble);
    }
    if (trouble && bytes_ && !bytes_->isEmpty()) {
        const AsideCopy copy = copyAside(path_, *bytes_, disk_);
        if (copy.failure) {
            return cannotSave(*copy.failure);
        }
        trouble->detail = copy.path;
    }

    auto data = std::make_shared<StoredData>(changedUpTo(upTo));
    if (trouble || !bytes_ || *data != *stored_) {
        forgetOldIds(*data);
        const QByteArray bytes = encodeSettings(*data);
        if (const DiskFailure failure = writeAtomically(path_, bytes, disk_)) {
            return cannotSave(*failure);
        }
        bytes_ = bytes;
        state_ = SettingsState::Sound;
    }
    {
        const std::lock_guard lock(mutex_);
        stored_ = std::move(data);
        dropUpTo(upTo);
    }
    return finish(writeCopy());
}

void SettingsFile::renewCopy() {
    const FolderLayout layout{folder_};
    if (!bytes_ || readWholeFile(layout.goodSettings()).bytes == *bytes_) {
        return;
    }
    // Nothing of the player's waits on this, so a failure is left for the next save to report.
    if (const FileLock lock = takeLock(layout.settingsLock()); lock.held && !read()) {
        (void)writeCopy();
    }
}

SaveFailure SettingsFile::writeCopy() {
    const QString path = FolderLayout{folder_}.goodSettings();
    if (bytes_ && readWholeFile(path).bytes != *bytes_) {
        if (const DiskFailure failure = writeAtomically(path, *bytes_, disk_)) {
            return StorageTrouble{StorageTrouble::Kind::CannotSave, path, *failure};
        }
    }
    return std::nullopt;
}

StoredData SettingsFile::changedUpTo(Ticket ticket) const {
    std::unique_lock lock(mutex_);
    const auto stored = stored_;
    const std::deque<Waiting> waiting = waiting_;
    lock.unlock();
    StoredData data = *stored;
    for (const Waiting& next : waiting) {
        if (next.first <= ticket) {
            next.change(data);
        }
    }
    return data;
}

void SettingsFile::dropUpTo(Ticket ticket) {
    while (!waiting_.empty() && waiting_.front().first <= ticket) {
        lastWritten_ = waiting_.front().last;
        waiting_.pop_front();
    }
}

void SettingsFile::foldWaiting() {
    std::unique_lock lock(mutex_);
    if (waiting_.size() <= mostWaiting) {
        return;
    }
    const Ticket first = waiting_.front().first;
    const Ticket last = lastAdded_;
    lock.unlock();
    Change all = [base = stored_,
                  mine = std::make_shared<const StoredData>(changedUpTo(last))](StoredData& data) {
        data = data == *base ? *mine : mergedSettings(*mine, *base, data);
    };
    lock.lock();
    std::erase_if(waiting_, [&](const Waiting& next) { return next.last <= last; });
    waiting_.push_front({first, last, std::move(all)});
}

// An id stays for as long as a saved copy could get its game counted again.
void SettingsFile::forgetOldIds(StoredData& data) const {
    for (qsizetype index = data.counted.size() - countedIdsKept - 1; index >= 0; --index) {
        const QString& id = data.counted.at(index);
        if (!data.games.contains(id) && !QFileInfo::exists(FolderLayout{folder_}.savedGame(id))) {
            data.counted.removeAt(index);
        }
    }
}

} // namespace tictactoe
