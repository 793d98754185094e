#pragma once

#include <QFile>
#include <QString>

#include <functional>
#include <optional>

namespace tictactoe {

// The system's reason why something failed. Empty when it worked.
using DiskFailure = std::optional<QString>;

// Every step by which the game changes a file. Tests derive from it to make each one fail.
class Disk {
public:
    virtual ~Disk() = default;

    [[nodiscard]] static Disk& system();

    // Opens a file that is not there yet, for writing.
    [[nodiscard]] virtual DiskFailure create(QFile& file);
    // May write only a part. Takes what it wrote off the front of `bytes`.
    [[nodiscard]] virtual DiskFailure write(QFile& file, QByteArrayView& bytes);
    [[nodiscard]] virtual DiskFailure flush(QFile& file);
    [[nodiscard]] virtual DiskFailure sync(QFile& file);
    // Replaces `to` in one step. Sets `inUse` if the cause may be a program that has it open.
    [[nodiscard]] virtual DiskFailure rename(const QString& from, const QString& to, bool& inUse);
    // Makes a rename last through a power cut, where the system can.
    virtual void syncFolder(const QString& folder);
    // Ends a transaction that has changed the database, which does its own writing.
    [[nodiscard]] virtual DiskFailure commit(const std::function<void()>& finish);
    // A file that is not there counts as removed.
    [[nodiscard]] virtual DiskFailure remove(const QString& path);
};

} // namespace tictactoe
