#include "app/storage/progress_store.h"

#include "app/storage/files.h"

#include <QUuid>

namespace tictactoe {

// The file and the changes that are not in it yet. The queue shares it, and may outlive the
// ProgressStore.
class ProgressStore::File : public std::enable_shared_from_this<File> {
public:
    File(Store& store, ProgressStore* owner)
        : store_(store), owner_(owner), path_(store.pathOf("progress.ini")) {}

    [[nodiscard]] const QString& path() const { return path_; }

    void add(const Change& change) {
        {
            const std::lock_guard lock(mutex_);
            waiting_.push_back(change);
        }
        requestSave();
    }

    [[nodiscard]] Progress current() const {
        const std::lock_guard lock(mutex_);
        return withWaiting();
    }

    // For the writer thread.
    void load() {
        const Reading reading = read();
        store_.report(path_, reading.trouble);
        if (reading.isDamaged()) {
            requestSave();
        }
        announce();
    }

private:
    using Kind = StorageTrouble::Kind;
    using State = DecodedProgress::State;

    struct Reading {
        QByteArray bytes;
        std::optional<StorageTrouble> trouble = {};

        [[nodiscard]] bool isDamaged() const {
            return trouble && (trouble->kind == Kind::Damaged || trouble->kind == Kind::Restored);
        }
    };

    [[nodiscard]] QString goodPath() const { return path_ + ".good"; }

    // Needs the mutex.
    [[nodiscard]] Progress withWaiting() const {
        Progress progress = stored_;
        for (const Change& change : waiting_) {
            change(progress);
        }
        return progress;
    }

    void requestSave() {
        store_.queue().save(key_, [file = shared_from_this()] { return file->save(); });
    }

    void announce() {
        store_.queue().post([file = shared_from_this()] {
            if (file->owner_) {
                file->owner_->refresh();
            }
        });
    }

    Reading read() {
        const FileContent file = readWholeFile(path_);
        if (file.failure) {
            return {{}, StorageTrouble{Kind::CannotRead, path_, *file.failure}};
        }
        DecodedProgress decoded = file.exists ? decodeProgress(file.bytes) : DecodedProgress();
        Reading reading{file.bytes};
        if (decoded.state == State::Newer) {
            reading.trouble = {Kind::NewerVersion, path_};
            return reading;
        }
        if (decoded.state == State::Damaged) {
            reading.trouble = {Kind::Damaged, path_};
            if (DecodedProgress good = decodeProgress(readWholeFile(goodPath()).bytes);
                good.state == State::Sound) {
                reading.trouble = {Kind::Restored, path_};
                decoded = decodeProgress(file.bytes, std::move(good.progress));
            }
        }
        const std::lock_guard lock(mutex_);
        stored_ = std::move(decoded.progress);
        return reading;
    }

    SaveFailure save() {
        SaveFailure failure = StorageTrouble{Kind::Locked, path_};
        const FileLock fileLock = takeLock(store_.pathOf("progress.lock"));
        Reading reading = read();
        if (reading.trouble && !reading.isDamaged()) {
            failure = reading.trouble;
        } else if (fileLock.held) {
            failure = write(reading);
        } else if (fileLock.failure) {
            failure = {Kind::CannotSave, path_, *fileLock.failure};
        }
        store_.report(path_, reading.trouble);
        announce();

        const std::lock_guard lock(mutex_);
        if (failure && waiting_.size() > mostWaiting) {
            waiting_.erase(waiting_.begin(), waiting_.end() - mostWaiting);
        }
        return failure;
    }

    SaveFailure write(Reading& reading) {
        Disk& disk = store_.queue().disk();
        if (reading.trouble && !reading.bytes.isEmpty()) {
            const AsideCopy copy = copyAside(path_, reading.bytes, disk);
            if (copy.failure) {
                return StorageTrouble{Kind::CannotSave, path_, *copy.failure};
            }
            reading.trouble->detail = copy.path;
        }

        std::unique_lock lock(mutex_);
        const std::ptrdiff_t included = std::ssize(waiting_);
        Progress progress = withWaiting();
        lock.unlock();
        const QByteArray bytes = encodeProgress(progress);
        if (const DiskFailure failure =
                bytes == reading.bytes ? std::nullopt : writeAtomically(path_, bytes, disk)) {
            return StorageTrouble{Kind::CannotSave, path_, *failure};
        }
        lock.lock();
        stored_ = std::move(progress);
        waiting_.erase(waiting_.begin(), waiting_.begin() + included);
        lock.unlock();

        if (const DiskFailure failure = writeAtomically(goodPath(), bytes, disk)) {
            return StorageTrouble{Kind::CannotSave, goodPath(), *failure};
        }
        return std::nullopt;
    }

    Store& store_;
    // Only for the owner's thread.
    const QPointer<ProgressStore> owner_;
    const QString path_;
    // Not the path, so that two ProgressStores do not replace each other's saves.
    const QString key_ = QUuid::createUuid().toString();

    mutable std::mutex mutex_;
    Progress stored_;
    std::vector<Change> waiting_;
};

ProgressStore::ProgressStore(Store& store)
    : store_(store), file_(std::make_shared<File>(store, this)) {}

QString ProgressStore::path() const {
    return file_->path();
}

void ProgressStore::load(QObject* context, std::function<void()> done) {
    store_.queue().ask(
        context,
        [file = file_] {
            file->load();
            return true;
        },
        [done = std::move(done)](bool /*read*/) { done(); });
}

void ProgressStore::update(const Change& change) {
    change(progress_);
    file_->add(change);
    emit changed();
}

void ProgressStore::refresh() {
    if (Progress latest = file_->current(); latest != progress_) {
        progress_ = std::move(latest);
        emit changed();
    }
}

} // namespace tictactoe
