#pragma once

#include <QFile>
#include <QString>

#include <functional>
#include <optional>

namespace tictactoe {

// The system's reason why something failed. Empty when it worked.
using DiskFailure = std::optional<QString>;

// The steps by which a change becomes lasting. Tests derive from it to make each one fail.
class Disk {
public:
    virtual ~Disk() = default;

    [[nodiscard]] static Disk& system();

    [[nodiscard]] virtual DiskFailure sync(QFile& file);
    // Replaces `to` in one step, which lasts through a power cut where the system can see to that.
    // Sets `inUse` if the cause may be a program that has it open.
    [[nodiscard]] virtual DiskFailure rename(const QString& from, const QString& to, bool& inUse);
    // Ends a transaction that has changed the database, which does its own writing.
    [[nodiscard]] virtual DiskFailure commit(const std::function<void()>& finish);
};

} // namespace tictactoe
