#pragma once

#include "app/library/database.h"
#include "app/library/ledger.h"

namespace tictactoe {

// The data folder: the settings, the database, the queue through which both are written, and what
// has gone wrong. Only the constructor, `drain` and the destructor wait for the disk.
class Store : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(StoredData&)>;

    explicit Store(const QString& folder, Disk& disk = Disk::system());

    [[nodiscard]] static QString defaultFolder();
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_ + '/' + name; }

    [[nodiscard]] const StoredData& data() const { return data_; }
    // Shows in `data` at once. The change runs again later and on another thread, so it must
    // capture by value. A series that it replaces goes to the trash.
    void update(const Change& change);
    // Picks up, soon, what other windows stored.
    void reload();

    // Covers the settings, the games, the progress and the Learner.
    [[nodiscard]] bool isSaved() const { return queue_.isSaved(); }
    // For quitting: tries once more, and then calls back.
    void flush(std::function<void(bool saved)> done) { queue_.flush(std::move(done)); }
    // The same, but it waits, and passes on every answer and signal before it returns.
    bool drain() { return queue_.drain(); }

    // Writes any file, once, after putting the bytes that it replaces into the trash. `done` gets
    // the reason for a failure, unless `context` is gone.
    void writeFile(const QString& path, const QByteArray& bytes, QObject* context,
                   std::function<void(const DiskFailure&)> done);

    // Oldest first. A failure to save is listed only while it lasts.
    [[nodiscard]] const std::vector<StorageTrouble>& troubles() const { return troubles_; }

    // The rest is for the classes that store through this one.

    // A change to the database. It runs again if its transaction fails.
    struct Step {
        std::function<void(Journal&)> write;
        // What `data` shows of it until it is written.
        Change show = {};
        // It replaces the step that waits under the same key, if it has one.
        std::string key = {};
    };
    // All steps that wait are written in order, and in one transaction.
    void commit(std::vector<Step> steps);

    // Hands what `work` reads to `done`, unless `context` is gone. It sees the earlier commits. If
    // the database cannot be read, the answer is empty and there is a trouble.
    template <typename Work, typename Done> void ask(QObject* context, Work work, Done done) {
        const auto read = [this, work = std::move(work)] {
            std::invoke_result_t<Work, Sql&> answer{};
            report(database_->path(), database_->read([&](Sql& sql) { answer = work(sql); }));
            return answer;
        };
        queue_.ask(context, read, std::move(done));
    }

    [[nodiscard]] WriteQueue& queue() { return queue_; }
    [[nodiscard]] const std::shared_ptr<Database>& database() const { return database_; }
    // Inside the database's work.
    [[nodiscard]] Journal ledger(Sql& sql) { return {sql, settings_.read()}; }
    // These two wait for the disk, and try only once.
    [[nodiscard]] DiskFailure writeNow(const std::function<void(Journal&)>& write);
    [[nodiscard]] DiskFailure replaceFile(const QString& path, const QByteArray& bytes);

signals:
    void changed();
    void troublesChanged();
    // Both follow `troublesChanged`.
    void troubleFound(const tictactoe::StorageTrouble& trouble);
    void troubleEnded(const tictactoe::StorageTrouble& trouble);
    // Games have entered or left the history, or changed in it. Without ids, any may have.
    void historyChanged(const QList<qint64>& ids);
    // Something has come back from the trash.
    void restored();

private:
    // A step, or else a change to the settings.
    struct Waiting {
        Step step;
        // Only for the queue's thread.
        bool isWritten = false;
    };
    using Batch = std::vector<std::shared_ptr<Waiting>>;

    // What the files hold, and the changes that are now among it.
    struct Snapshot {
        StoredData data = {};
        Batch written = {};
        bool needsWriting = false;
        std::vector<StorageTrouble> notes = {};
        SaveFailure ofSettings = {};
        SaveFailure ofDatabase = {};
    };

    void requestSave();
    [[nodiscard]] SaveFailure writeSteps(const Batch& batch);
    [[nodiscard]] SaveFailure writeSettings(const Batch& batch);
    [[nodiscard]] Snapshot snapshot();
    void publish();
    void take(const Snapshot& snapshot);
    void report(const QString& path, const SaveFailure& trouble);
    void note(const QString& path, const SaveFailure& trouble);
    void listTroubles();

    QString folder_;
    StoredData data_;
    Batch waiting_;
    bool neededWriting_ = false;
    // What was found in files, as against the queue's failures.
    std::vector<StorageTrouble> findings_;
    std::vector<StorageTrouble> troubles_;
    // These two need the database's mutex.
    SettingsFile settings_;
    Batch written_;
    std::shared_ptr<Database> database_;
    // Last, so that its remaining work still finds the rest.
    WriteQueue queue_;
};

} // namespace tictactoe
