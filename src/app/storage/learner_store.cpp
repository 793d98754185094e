#include "app/storage/learner_store.h"

#include "app/storage/files.h"
#include "core/learner/learner.h"

#include <QUuid>

namespace tictactoe {

// One memory's file and the changes that are not in it yet. The queue and the players share it,
// and either may outlive the LearnerStore.
class LearnerStore::File : public std::enable_shared_from_this<File> {
public:
    File(Store& store, Rules rules, QString path)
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
    LearnerMemory current() {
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
    using Memory = std::shared_ptr<const LearnerMemory>;

    struct Reading {
        Memory memory;
        QByteArray bytes = {};
        std::optional<StorageTrouble> trouble = {};

        [[nodiscard]] bool isDamaged() const {
            return trouble && trouble->kind == StorageTrouble::Kind::Damaged;
        }
    };

    static LearnerMemory changed(LearnerMemory memory, const std::vector<Change>& changes) {
        for (const Change& change : changes) {
            change(memory);
        }
        return memory;
    }

    void requestSave() {
        store_.queue().save(key_, [file = shared_from_this()] { return file->save(); });
    }

    [[nodiscard]] Reading read() const {
        using Kind = StorageTrouble::Kind;
        const FileContent file = readWholeFile(path_);
        Reading reading{std::make_shared<const LearnerMemory>(rules_), file.bytes};
        if (file.failure) {
            reading.trouble = {Kind::CannotRead, path_, *file.failure};
        } else if (file.exists) {
            auto stored = LearnerMemory::fromBytes(file.bytes.toStdString());
            auto* found = std::get_if<LearnerMemory>(&stored);
            if (found != nullptr && found->rules() == rules_) {
                reading.memory = std::make_shared<const LearnerMemory>(std::move(*found));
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

        const auto memory =
            std::make_shared<const LearnerMemory>(changed(*reading.memory, changes));
        SaveFailure failure = fileLock.held ? write(*memory, reading) : obstacle;
        store_.report(path_, reading.trouble);

        lock.lock();
        base_.reset();
        if (!failure || changes.size() > mostWaiting) {
            waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(changes));
            if (failure) {
                waiting_.insert(waiting_.begin(), folded(reading.memory->gameCount(), memory));
            }
        }
        return failure;
    }

    SaveFailure write(const LearnerMemory& memory, Reading& reading) {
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

    // Two memories cannot be added up. If another window has saved meanwhile, the one that learned
    // more games holds, unless this one was told to forget.
    static Change folded(std::uint32_t gamesBefore, const Memory& mine) {
        return [gamesBefore, mine](LearnerMemory& memory) {
            if (mine->gameCount() >= memory.gameCount() || mine->gameCount() < gamesBefore) {
                memory = *mine;
            }
        };
    }

    Store& store_;
    const Rules rules_;
    const QString path_;
    // Not the path, so that two LearnerStores do not replace each other's saves.
    const QString key_ = QUuid::createUuid().toString();

    std::mutex mutex_;
    std::vector<Change> waiting_;
    // While a save runs, what the file held before it.
    Memory base_;
    std::uint64_t savesBegun_ = 0;
    bool attached_ = true;
};

class LearnerStore::LazyLearner final : public Player {
public:
    explicit LazyLearner(std::shared_ptr<File> file) : file_(std::move(file)) {}

    Cell choose(const Board& board, Random& random, const Budget& budget) override {
        std::call_once(loaded_, [this] {
            learner_ =
                std::make_unique<Learner>(std::make_shared<const LearnerMemory>(file_->current()));
        });
        return learner_->choose(board, random, budget);
    }

private:
    std::shared_ptr<File> file_;
    std::once_flag loaded_;
    std::unique_ptr<Player> learner_;
};

LearnerStore::~LearnerStore() {
    for (const auto& [rules, file] : files_) {
        file->detach();
    }
}

QString LearnerStore::pathOf(Rules rules) const {
    return store_.pathOf("learner-" + codeOf(rules) + ".bin");
}

std::unique_ptr<Player> LearnerStore::player(Rules rules) {
    return std::make_unique<LazyLearner>(fileOf(rules));
}

void LearnerStore::load(Rules rules, QObject* context,
                        std::function<void(std::shared_ptr<const LearnerMemory>)> done) {
    store_.queue().ask(
        context,
        [file = fileOf(rules)] { return std::make_shared<const LearnerMemory>(file->current()); },
        std::move(done));
}

LearnerMemory LearnerStore::memory(Rules rules) {
    return fileOf(rules)->current();
}

void LearnerStore::update(Rules rules, const Change& change) {
    fileOf(rules)->add(change);
    emit changed();
}

void LearnerStore::learn(const Game& game) {
    update(game.rules(), [game](LearnerMemory& memory) { memory.learn(game); });
}

void LearnerStore::forget(Rules rules) {
    update(rules, [rules](LearnerMemory& memory) { memory = LearnerMemory(rules); });
}

std::shared_ptr<LearnerStore::File> LearnerStore::fileOf(Rules rules) {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<File>& file = files_[rules];
    if (!file) {
        file = std::make_shared<File>(store_, rules, pathOf(rules));
    }
    return file;
}

} // namespace tictactoe
