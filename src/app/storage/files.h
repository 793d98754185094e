#pragma once

#include "app/storage/disk.h"

namespace tictactoe {

struct FileContent {
    QByteArray bytes = {};
    bool exists = false;
    // The file is there, but could not be read whole.
    DiskFailure failure = {};
};

[[nodiscard]] FileContent readWholeFile(const QString& path);

// Replaces the file whole or not at all, and waits for the disk. It follows a link, keeps the
// file's permissions, and needs no folder but the file's own.
[[nodiscard]] DiskFailure writeAtomically(const QString& path, const QByteArray& bytes,
                                          Disk& disk = Disk::system());

// A new name in the folder for a file that is being written.
[[nodiscard]] QString scrapIn(const QString& folder);
// Removes the half-written files that a kill left in the folder some time ago.
void removeScraps(const QString& folder);

struct AsideCopy {
    QString path = {};
    DiskFailure failure = {};
};

// Stores a damaged file's bytes under a new name beside it, unless a copy has them already.
[[nodiscard]] AsideCopy copyAside(const QString& path, const QByteArray& bytes, Disk& disk);

} // namespace tictactoe
