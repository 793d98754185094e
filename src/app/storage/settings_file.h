#pragma once

#include "app/storage/settings_format.h"
#include "app/storage/write_queue.h"

#include <deque>

namespace tictactoe {

// tictactoe.ini, its last good copy, and the changes that are not in it yet. Each change is made to
// the file's latest content under a lock, so that windows do not overwrite each other.
class SettingsFile {
public:
    using Change = std::function<void(StoredData&)>;
    // Changes are numbered from 1.
    using Ticket = std::uint64_t;
    // Called on the writer thread after each reading, with what is wrong with the file.
    using Listener = std::function<void(const std::optional<StorageTrouble>&)>;

    // Beyond this many, changes that cannot be saved are folded into one.
    static constexpr std::size_t mostWaiting = 64;

    SettingsFile(const QString& folder, Disk& disk, Listener listener);

    [[nodiscard]] const QString& path() const { return path_; }

    // For any thread.
    Ticket add(Change change);
    [[nodiscard]] StoredData withWaitingChanges() const;
    [[nodiscard]] bool isWritten(Ticket ticket) const;

    // The rest is for the writer thread, or for the time before it has work.
    // Takes no lock, writes nothing and tells no listener.
    std::optional<StorageTrouble> read();
    // Writes the changes up to this one. Mends a damaged file, and renews the last good copy.
    [[nodiscard]] SaveFailure save(Ticket upTo);
    // For a sound file that the game has not written itself.
    void renewCopy();

private:
    struct Waiting {
        // They differ for changes that were folded into one.
        Ticket first = 0;
        Ticket last = 0;
        Change change;
    };

    [[nodiscard]] SaveFailure saveUnderLock(Ticket upTo);
    [[nodiscard]] SaveFailure writeCopy();
    [[nodiscard]] StoredData changedUpTo(Ticket ticket) const;
    void dropUpTo(Ticket ticket);
    void foldWaiting();
    void forgetOldIds(StoredData& data) const;

    QString folder_;
    QString path_;
    Disk& disk_;
    Listener listener_;

    // What the file held when it was last read or written, if it was there.
    std::optional<QByteArray> bytes_;
    DecodedSettings::State state_ = DecodedSettings::State::Sound;

    // Guards what follows. Only the writer thread changes `stored_`.
    mutable std::mutex mutex_;
    std::shared_ptr<const StoredData> stored_ = std::make_shared<const StoredData>();
    std::deque<Waiting> waiting_;
    Ticket lastAdded_ = 0;
    Ticket lastWritten_ = 0;
};

} // namespace tictactoe
