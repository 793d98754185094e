#pragma once

#include "app/storage/files.h"
#include "app/storage/store.h"
#include "core/players/learner/stored_bytes.h"

#include <QUuid>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace tictactoe {

// One memory's file and the changes that are not in it yet. The queue and the players share it,
// and either may outlive the LearnerStore.
template <typename Memory>
class LearnerFile : public std::enable_shared_from_this<LearnerFile<Memory>> {
public:
    using Change = std::function<void(Memory&)>;

    // Beyond this many, changes that cannot be saved are folded into one.
    static constexpr std::size_t mostWaiting = 8;

    LearnerFile(Store& store, Rules rules, QString path)
        : store_(store), rules_(rules), path_(std::move(path)) {}

    void add(const Change& change) {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(change);
        requestSave();
    }

    // Reading no longer reports to the store, which a cancelled player may outlive.
    void detach() {
        const std::lock_guard lock(mutex_);
        attached_ = false;
    }

    // For any thread.
    Memory current() {
        std::unique_lock lock(mutex_);
        auto base = base_;
        while (!base) {
            // If a save begins meanwhile, the file may or may not have the waiting changes.
            const std::uint64_t savesBefore = savesBegun_;
            lock.unlock();
            Reading reading = read();
            lock.lock();
            base = savesBefore == savesBegun_ ? reading.memory : base_;
            if (attached_) {
                store_.report(path_, reading.trouble);
                if (reading.isDamaged()) {
                    requestSave();
                }
            }
        }
        const std::vector<Change> changes = waiting_;
        lock.unlock();
        return changed(*base, changes);
    }

private:
    using Shared = std::shared_ptr<const Memory>;

    struct Reading {
        Shared memory;
        QByteArray bytes = {};
        std::optional<StorageTrouble> trouble = {};

        [[nodiscard]] bool isDamaged() const {
            return trouble && trouble->kind == StorageTrouble::Kind::Damaged;
        }
    };

    static Memory changed(Memory memory, const std::vector<Change>& changes) {
        for (const Change& change : changes) {
            change(memory);
        }
        return memory;
    }

    void requestSave() {
        store_.queue().save(key_, [file = this->shared_from_this()] { return file->save(); });
    }

    [[nodiscard]] Reading read() const {
        using Kind = StorageTrouble::Kind;
        const FileContent file = readWholeFile(path_);
        Reading reading{std::make_shared<const Memory>(rules_), file.bytes};
        if (file.failure) {
            reading.trouble = {Kind::CannotRead, path_, *file.failure};
        } else if (file.exists) {
            auto stored = Memory::fromBytes(file.bytes.toStdString());
            auto* found = std::get_if<Memory>(&stored);
            if (found != nullptr && found->rules() == rules_) {
                reading.memory = std::make_shared<const Memory>(std::move(*found));
            } else {
                const bool newer =
                    found == nullptr && std::get<MemoryError>(stored) == MemoryError::NewerVersion;
                reading.trouble = {newer ? Kind::NewerVersion : Kind::Damaged, path_};
            }
        }
        return reading;
    }

    SaveFailure save() {
        const FileLock fileLock = takeLock(store_.layout().learnerLock());
        const auto obstacle =
            fileLock.failure
                ? StorageTrouble{StorageTrouble::Kind::CannotSave, path_, *fileLock.failure}
                : StorageTrouble{StorageTrouble::Kind::Locked, path_};
        std::unique_lock lock(mutex_);
        if (!fileLock.held && waiting_.size() <= mostWaiting) {
            return obstacle;
        }
        lock.unlock();
        Reading reading = read();
        lock.lock();
        ++savesBegun_;
        base_ = reading.memory;
        const std::vector<Change> changes = waiting_;
        lock.unlock();

        const auto memory = std::make_shared<const Memory>(changed(*reading.memory, changes));
        SaveFailure failure = fileLock.held ? write(*memory, reading) : obstacle;
        store_.report(path_, reading.trouble);

        lock.lock();
        base_.reset();
        if (!failure || changes.size() > mostWaiting) {
            waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(changes));
            if (failure) {
                waiting_.insert(waiting_.begin(), folded(reading.memory, memory));
            }
        }
        return failure;
    }

    SaveFailure write(const Memory& memory, Reading& reading) {
        Disk& disk = store_.queue().disk();
        DiskFailure failure;
        if (reading.trouble && !reading.isDamaged()) {
            return reading.trouble;
        }
        if (reading.trouble && !reading.bytes.isEmpty()) {
            const AsideCopy copy = copyAside(path_, reading.bytes, disk);
            failure = copy.failure;
            reading.trouble->detail = failure ? QString() : copy.path;
        }
        if (!failure) {
            failure = writeAtomically(path_, QByteArray::fromStdString(memory.toBytes()), disk);
        }
        return failure ? SaveFailure({StorageTrouble::Kind::CannotSave, path_, *failure})
                       : std::nullopt;
    }

    // What another window saves meanwhile is kept too.
    static Change folded(const Shared& before, const Shared& after) {
        return [before, after](Memory& memory) { memory.merge(*before, *after); };
    }

    Store& store_;
    const Rules rules_;
    const QString path_;
    // Not the path, so that two LearnerStores do not replace each other's saves.
    const QString key_ = QUuid::createUuid().toString();

    std::mutex mutex_;
    std::vector<Change> waiting_;
    // While a save runs, what the file held before it.
    Shared base_;
    std::uint64_t savesBegun_ = 0;
    bool attached_ = true;
};

} // namespace tictactoe
