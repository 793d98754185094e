#pragma once

#include "app/library/store.h"
#include "support/boards.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <atomic>
#include <limits>
#include <ostream>

namespace tictactoe {

inline void PrintTo(const StorageTrouble& trouble, std::ostream* out) { // NOLINT: GoogleTest's name
    *out << static_cast<int>(trouble.kind) << ' ' << trouble.path.toStdString() << ' '
         << trouble.detail.toStdString();
}

// Counts its steps, and fails the chosen ones. It never syncs a file, which no test could tell.
class FaultyDisk final : public Disk {
public:
    enum class Fault : std::uint8_t {
        Once,
        // Nothing more reaches the disk, as if it were full or the program had been killed.
        FromThenOn,
    };
    static constexpr auto reason = "No room in the test";

    // Counts from the next step, which is 0.
    void failAt(int step, Fault fault) {
        fault_ = fault;
        failed_ = false;
        untilFault_ = step;
    }
    void fill() { failAt(0, Fault::FromThenOn); }
    void mend() { untilFault_ = std::numeric_limits<int>::max(); }
    [[nodiscard]] bool hasFailed() const { return failed_; }

    DiskFailure sync(QFile& /*file*/) override { return fails() ? reason : DiskFailure(); }
    DiskFailure rename(const QString& from, const QString& to, bool& inUse) override {
        return fails() ? reason : Disk::rename(from, to, inUse);
    }
    DiskFailure commit(const std::function<void()>& finish) override {
        return fails() ? reason : Disk::commit(finish);
    }

private:
    bool fails() {
        const int left = untilFault_--;
        const bool fails = left == 0 || (left < 0 && fault_ != Fault::Once);
        failed_ = failed_ || fails;
        return fails;
    }

    std::atomic<int> untilFault_ = std::numeric_limits<int>::max();
    std::atomic<Fault> fault_ = Fault::Once;
    std::atomic<bool> failed_ = false;
};

struct DataFolder : testing::Test {
    using Kind = StorageTrouble::Kind;
    using Fault = FaultyDisk::Fault;

    QTemporaryDir folder;
    FaultyDisk disk;
    const QString ini = pathOf("tictactoe.ini");
    const QString goodIni = pathOf("tictactoe.ini.good");
    const QString database = pathOf("library.sqlite");

    [[nodiscard]] QString pathOf(const QString& name) const { return folder.filePath(name); }
    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static void put(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }
    static void makeOld(const QString& path) {
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1),
                                     QFile::FileModificationTime));
    }
    static std::vector<Kind> kindsOf(const Store& store) {
        std::vector<Kind> kinds;
        for (const StorageTrouble& trouble : store.troubles()) {
            kinds.push_back(trouble.kind);
        }
        return kinds;
    }

    // Every file, hidden ones too, by its path in the folder.
    [[nodiscard]] std::vector<std::string> files() const {
        std::vector<std::string> names;
        for (QDirIterator next(folder.path(), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             next.hasNext();) {
            names.push_back(QDir(folder.path()).relativeFilePath(next.next()).toStdString());
        }
        std::sort(names.begin(), names.end());
        return names;
    }
    void empty() const {
        for (const std::string& name : files()) {
            ASSERT_TRUE(QFile::remove(pathOf(QString::fromStdString(name))));
        }
    }
    // Runs the test with a fault at its first step, at its second, and so on until none is left.
    // The test calls `arm` where the steps begin. Returns how many there were.
    int forEachStep(Fault fault, const std::function<void(std::function<void()> arm)>& test) {
        for (int step = 0;; ++step) {
            SCOPED_TRACE("step " + std::to_string(step));
            empty();
            disk.mend();
            test([&] { disk.failAt(step, fault); });
            if (!disk.hasFailed() || HasFailure()) {
                return step;
            }
        }
    }
};

inline void addDraw(StoredData& data) {
    data.scores.record({}, Outcome::Draw);
}

inline std::int64_t drawsIn(const StoredData& data) {
    return data.scores.total(Rules()).draws;
}

} // namespace tictactoe
