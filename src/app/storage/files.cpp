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
    QFile scrap(scrapIn(target.path()));
    if (!scrap.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        return scrap.errorString();
    }
    if (target.exists()) {
        // Only a file system without permissions refuses this.
        scrap.setPermissions(target.permissions());
    }
    const bool isFilled = scrap.write(bytes) == bytes.size() && scrap.flush();
    DiskFailure failure = isFilled ? disk.sync(scrap) : scrap.errorString();
    scrap.close();
    if (!failure && scrap.error() != QFile::NoError) {
        failure = scrap.errorString();
    }
    if (!failure) {
        failure = renamePatiently(scrap.fileName(), target.filePath(), disk);
    }
    if (failure) {
        scrap.remove();
    }
    return failure;
}

QString scrapIn(const QString& folder) {
    return folder + "/.tictactoe-" + QUuid::createUuid().toString(QUuid::Id128).left(12) + ".tmp";
}

void removeScraps(const QString& folder) {
    // A newer one may be another window's write.
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addSecs(-60);
    for (const QFileInfo& scrap :
         QDir(folder).entryInfoList({".tictactoe-*"}, QDir::Files | QDir::Hidden)) {
        if (scrap.lastModified() < longAgo) {
            QFile::remove(scrap.filePath());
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
