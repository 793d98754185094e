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

DiskFailure systemFailure(bool worked) {
    return worked ? std::nullopt : DiskFailure(qt_error_string());
}

} // namespace

Disk& Disk::system() {
    static Disk disk;
    return disk;
}

DiskFailure Disk::commit(const std::function<void()>& finish) {
    finish();
    return std::nullopt;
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
    if (std::rename(source.constData(), target.constData()) != 0) {
        inUse = errno == EBUSY;
        return qt_error_string();
    }
    // The new content is in place whatever this does. To call it failed would get it applied twice.
    if (const int folder =
            ::open(QFile::encodeName(QFileInfo(to).path()).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
    return std::nullopt;
}

#endif

} // namespace tictactoe
