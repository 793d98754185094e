#pragma once

#include "app/library/database.h"
#include "app/library/journal.h"
#include "app/storage/write_queue.h"

#include <QTimer>

namespace tictactoe {

// The data folder: the settings, the database, the queue through which both are written, and what
// has gone wrong. Only the constructor, `drain` and the destructor wait for the disk.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(const QString& folder, Disk& disk = Disk::system());
    // Tries once more what is not saved.
    ~Store() override { saveAgain(); }

    [[nodiscard]] static QString defaultFolder();

    [[nodiscard]] const StoredData& data() const { return data_; }
    // Shows in `data` at once. The change runs again later and on another thread, so it must
    // capture by value. A series that it replaces goes to the trash.
    void update(const ChangeOf<StoredData>& change);
    // Picks up, soon, what other windows stored.
    void reload();

    // Covers the settings, the games, the progress and the Learner.
    [[nodiscard]] bool isSaved() const { return !failure_ && database_->backlog.steps().empty(); }
    // For quitting: tries once more, and then calls back.
    void flush(std::function<void(bool saved)> done);
    // The same, but it waits, and passes on every answer and signal before it returns.
    bool drain();

    // Writes any file, once, after putting the bytes that it replaces into the trash. `done` gets
    // the reason for a failure, unless `context` is gone.
    void writeFile(const QString& path, const QByteArray& bytes, QObject* context,
                   std::function<void(const DiskFailure&)> done);

    // Oldest first. A failure to save is listed only while it lasts.
    [[nodiscard]] const std::vector<StorageTrouble>& troubles() const { return troubles_; }

    // The rest is for the classes that store through this one.

    // All steps that wait are written in order, and in one transaction.
    void commit(std::vector<Step> steps);

    // Hands what `work` reads to `done`, unless `context` is gone. It sees the earlier commits. If
    // the database cannot be read, the answer is empty and there is a trouble.
    template <typename Work, typename Done> void ask(QObject* context, Work work, Done done) {
        const auto read = [this, work = std::move(work)] {
            std::invoke_result_t<Work, Sql&> answer{};
            database_->read([&](Sql& sql) { answer = work(sql); });
            queue_.post([this, found = findTroubles()] { showTroubles(found); });
            return answer;
        };
        queue_.ask(context, read, std::move(done));
    }

    // Without one nothing is stored, and a first start need not wait for an empty stand-in.
    [[nodiscard]] bool hasFolder() const;
    [[nodiscard]] WriteQueue& queue() { return queue_; }
    [[nodiscard]] const std::shared_ptr<Database>& database() const { return database_; }
    // Inside the database's work.
    [[nodiscard]] Journal journal(Sql& sql) { return {sql, settings_.read()}; }
    // These two wait for the disk, and try only once.
    [[nodiscard]] DiskFailure writeNow(const ChangeOf<Journal>& write);
    [[nodiscard]] DiskFailure replaceFile(const QString& path, const QByteArray& bytes);

signals:
    void changed();
    void troublesChanged();
    // Both follow `troublesChanged`.
    void troubleFound(const tictactoe::StorageTrouble& trouble);
    void troubleEnded(const tictactoe::StorageTrouble& trouble);
    // Games have entered or left the history, or changed in it.
    void historyChanged();
    // Something has come back from the trash.
    void restored();

private:
    void requestSave();
    void saveAgain();
    void saveBacklog();
    [[nodiscard]] SaveFailure transact(const ChangeOf<Journal>& write);
    [[nodiscard]] SaveFailure writeSettings();
    // Reads the files, and returns the task that shows what they hold.
    [[nodiscard]] WriteQueue::Task look();
    [[nodiscard]] std::vector<StorageTrouble> findTroubles();
    void showTroubles(std::vector<StorageTrouble> fresh);

    StoredData data_;
    std::vector<StorageTrouble> troubles_;
    SaveFailure failure_;
    bool neededWriting_ = false;
    QTimer retry_;
    std::atomic<int> savesRequested_ = 0;
    std::atomic<bool> isSaveQueued_ = false;
    // These two need the database's mutex.
    SettingsFile settings_;
    SaveFailure lastFailure_;
    std::shared_ptr<Database> database_;
    // Last, so that its remaining work still finds the rest.
    WriteQueue queue_;
};

} // namespace tictactoe
