#include "app/storage/files.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace tictactoe {

std::unique_ptr<QLockFile> takeLock(const QString& path, int waitMs, bool* heldElsewhere) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<QLockFile>(path);
    // A kill can leave a lock with no owner written in it. A short limit is safe, because the
    // system does not let anyone remove a living owner's lock.
    lock->setStaleLockTime(1000);
    const bool taken = lock->tryLock(waitMs);
    if (heldElsewhere != nullptr) {
        *heldElsewhere = lock->error() == QLockFile::LockFailedError;
    }
    return taken ? std::move(lock) : nullptr;
}

std::optional<QString> copyAside(const QString& path) {
    QString copy;
    for (int number = 1; copy.isEmpty() || QFileInfo::exists(copy); ++number) {
        copy = path + ".damaged-" + QString::number(number);
    }
    return QFile::copy(path, copy) ? std::optional(copy) : std::nullopt;
}

std::optional<QString> writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) {
        return std::nullopt;
    }
    return file.errorString();
}

} // namespace tictactoe
