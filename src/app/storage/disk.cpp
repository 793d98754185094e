#include "app/storage/disk.h"

#include <QDir>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace tictactoe {
namespace {

DiskFailure failureOf(bool worked, const QFile& file) {
    return worked ? std::nullopt : DiskFailure(file.errorString());
}

DiskFailure systemFailure(bool worked) {
    return worked ? std::nullopt : DiskFailure(qt_error_string());
}

} // namespace

Disk& Disk::system() {
    static Disk disk;
    return disk;
}

DiskFailure Disk::create(QFile& file) {
    return failureOf(file.open(QIODevice::WriteOnly | QIODevice::NewOnly), file);
}

DiskFailure Disk::write(QFile& file, QByteArrayView& bytes) {
    const qint64 written = file.write(bytes.data(), bytes.size());
    if (written > 0) {
        bytes = bytes.sliced(written);
    }
    return failureOf(written > 0, file);
}

DiskFailure Disk::flush(QFile& file) {
    return failureOf(file.flush(), file);
}

DiskFailure Disk::commit(const std::function<void()>& finish) {
    finish();
    return std::nullopt;
}

DiskFailure Disk::remove(const QString& path) {
    QFile file(path);
    return failureOf(file.remove() || !QFileInfo::exists(path), file);
}

#ifdef Q_OS_WIN

DiskFailure Disk::sync(QFile& file) {
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
    return systemFailure(FlushFileBuffers(handle) != 0);
}

DiskFailure Disk::rename(const QString& from, const QString& to, bool& inUse) {
    const std::wstring source = QDir::toNativeSeparators(from).toStdWString();
    const std::wstring target = QDir::toNativeSeparators(to).toStdWString();
    if (MoveFileExW(source.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
        return std::nullopt;
    }
    const DWORD error = GetLastError();
    inUse = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
    return qt_error_string(static_cast<int>(error));
}

// The rename has written through already.
void Disk::syncFolder(const QString& /*folder*/) {}

#else

DiskFailure Disk::sync(QFile& file) {
#ifdef Q_OS_MACOS
    // There, fsync leaves the data in the drive's cache.
    if (::fcntl(file.handle(), F_FULLFSYNC) == 0) {
        return std::nullopt;
    }
#endif
    // Some file systems cannot sync at all, and say so with these.
    return systemFailure(::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP);
}

DiskFailure Disk::rename(const QString& from, const QString& to, bool& inUse) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    const bool worked = std::rename(source.constData(), target.constData()) == 0;
    inUse = !worked && errno == EBUSY;
    return systemFailure(worked);
}

void Disk::syncFolder(const QString& folder) {
    if (const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
        handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
}

#endif

} // namespace tictactoe
