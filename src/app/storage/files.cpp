#include "app/storage/files.h"

#include "app/storage/trouble_text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <chrono>
#include <thread>

namespace tictactoe {
namespace {

// Far above any file that the game writes.
constexpr qint64 largestStoredFile = qint64{256} << 20U;

// The file itself need not exist. In a circle of links the result is still a link.
QFileInfo endOfLinks(const QString& path) {
    QFileInfo target(path);
    for (int depth = 0; depth < 40 && target.isSymbolicLink(); ++depth) {
        target = QFileInfo(target.symLinkTarget());
    }
    return target;
}

DiskFailure fillAndSync(QFile& file, QByteArrayView bytes, Disk& disk) {
    while (!bytes.isEmpty()) {
        if (DiskFailure failure = disk.write(file, bytes)) {
            return failure;
        }
    }
    const DiskFailure failure = disk.flush(file);
    return failure ? failure : disk.sync(file);
}

// Windows refuses while a virus scanner, or another window, has either file open.
DiskFailure renamePatiently(const QString& from, const QString& to, Disk& disk) {
    using std::chrono::milliseconds;
    for (milliseconds pause(1);; pause *= 2) {
        bool inUse = false;
        DiskFailure failure = disk.rename(from, to, inUse);
        if (!inUse || pause > milliseconds(256)) {
            return failure;
        }
        std::this_thread::sleep_for(pause);
    }
}

} // namespace

FileContent readWholeFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return {};
    }
    if (!info.isFile()) {
        return {.exists = true, .failure = TroubleText::notAFile()};
    }
    if (info.size() > largestStoredFile) {
        return {.exists = true, .failure = TroubleText::tooLarge()};
    }
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
    if (file.error() == QFile::NoError) {
        return {.bytes = bytes, .exists = true};
    }
    const QString reason = file.errorString();
    return file.exists() ? FileContent{.exists = true, .failure = reason} : FileContent{};
}

DiskFailure writeAtomically(const QString& path, const QByteArray& bytes, Disk& disk) {
    const QFileInfo target = endOfLinks(path);
    if (target.isSymbolicLink() || (target.exists() && !target.isFile())) {
        return TroubleText::notAFile();
    }
    // A rename would get round the file's own protection.
    if (target.exists() && !target.isWritable()) {
        return TroubleText::readOnly();
    }
    const QString folder = target.path();
    QFile scrap(scrapIn(folder));
    if (DiskFailure failure = disk.create(scrap)) {
        return failure;
    }
    if (target.exists()) {
        // Only a file system without permissions refuses this.
        scrap.setPermissions(target.permissions());
    }
    DiskFailure failure = fillAndSync(scrap, bytes, disk);
    scrap.close();
    if (!failure && scrap.error() != QFile::NoError) {
        failure = scrap.errorString();
    }
    if (!failure) {
        failure = renamePatiently(scrap.fileName(), target.filePath(), disk);
    }
    if (failure) {
        (void)disk.remove(scrap.fileName());
        return failure;
    }
    // The new content is in place whatever this does. To call it failed would get it applied twice.
    disk.syncFolder(folder);
    return std::nullopt;
}

QString scrapIn(const QString& folder) {
    return folder + "/.tictactoe-" + QUuid::createUuid().toString(QUuid::Id128).left(12) + ".tmp";
}

void removeScraps(const QString& folder, Disk& disk) {
    // A newer one may be another window's write.
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addSecs(-60);
    for (const QFileInfo& scrap :
         QDir(folder).entryInfoList({".tictactoe-*"}, QDir::Files | QDir::Hidden)) {
        if (scrap.lastModified() < longAgo) {
            (void)disk.remove(scrap.filePath());
        }
    }
}

AsideCopy copyAside(const QString& path, const QByteArray& bytes, Disk& disk) {
    for (int number = 1;; ++number) {
        const QString copy = path + ".damaged-" + QString::number(number);
        const FileContent there = readWholeFile(copy);
        if (!there.exists) {
            return {copy, writeAtomically(copy, bytes, disk)};
        }
        if (!there.failure && there.bytes == bytes) {
            return {copy};
        }
    }
}

} // namespace tictactoe
