#pragma once

#include "app/storage/disk.h"

#include <QLockFile>

#include <memory>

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

// The same for a file of the game's own, whose folder may not be there yet.
[[nodiscard]] DiskFailure writeStoredFile(const QString& path, const QByteArray& bytes, Disk& disk);

// Removes the half-written files that a kill left in the folder some time ago.
void removeScraps(const QString& folder, Disk& disk);

struct FileLock {
    // Null when the lock was not taken.
    std::unique_ptr<QLockFile> held = {};
    bool heldElsewhere = false;
    // Why the lock's file could not be made.
    DiskFailure failure = {};
};

// Never waits. Creates the lock's folder too.
[[nodiscard]] FileLock takeLock(const QString& path);

struct AsideCopy {
    QString path = {};
    DiskFailure failure = {};
};

// Stores a damaged file's bytes under a new name beside it, unless a copy has them already.
[[nodiscard]] AsideCopy copyAside(const QString& path, const QByteArray& bytes, Disk& disk);

} // namespace tictactoe
