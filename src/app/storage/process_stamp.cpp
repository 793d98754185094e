#include "app/storage/process_stamp.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <libproc.h>
#else
#include <QFile>
#include <QStringList>
#endif

namespace tictactoe {

QString processStamp(qint64 process) {
#ifdef Q_OS_WIN
    HANDLE handle =
        OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(process));
    if (handle == nullptr) {
        return {};
    }
    DWORD status = 0;
    FILETIME began{};
    FILETIME unused{};
    const bool runs = GetExitCodeProcess(handle, &status) != 0 && status == STILL_ACTIVE &&
                      GetProcessTimes(handle, &began, &unused, &unused, &unused) != 0;
    CloseHandle(handle);
    return runs ? QString::number(began.dwLowDateTime) : QString();
#elif defined(Q_OS_MACOS)
    proc_bsdinfo info{};
    return proc_pidinfo(static_cast<int>(process), PROC_PIDTBSDINFO, 0, &info, sizeof info) > 0
               ? QString::number(info.pbi_start_tvsec)
               : QString();
#else
    // After the name come the state, which is Z for a dead process, and 19 fields on the start.
    QFile file("/proc/" + QString::number(process) + "/stat");
    const QString line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QStringList fields = line.section(") ", -1).split(' ');
    return fields.front() == "Z" ? QString() : fields.value(19);
#endif
}

} // namespace tictactoe
