#include "app/storage/history_index.h"

#include "app/files/text_decoder.h"
#include "app/storage/files.h"
#include "app/storage/saved_games.h"
#include "core/formats/sgf.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace tictactoe {
namespace {

// Raise the version whenever an entry would come out differently.
constexpr auto historyIndexHeading = "tictactoe history index 1\n";

QByteArray historyIndexSeal(const QByteArray& body) {
    return historyIndexHeading + QCryptographicHash::hash(body, QCryptographicHash::Md5);
}

// Qt turns each file's time into local time, which takes longer than all the rest of a scan.
std::filesystem::path nativePath(const QString& path) {
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return QFile::encodeName(path).toStdString();
#endif
}

QString nameOfFile(const std::filesystem::path& path) {
#ifdef Q_OS_WIN
    return QString::fromStdWString(path.filename().native());
#else
    return QFile::decodeName(path.filename().c_str());
#endif
}

qint64 timeInHistory(const GameTree& record, const QString& path) {
    if (const auto time = saveTimeOf(record)) {
        return *time;
    }
    const auto day =
        QDate::fromString(QString::fromStdString(record.info.date).left(10), Qt::ISODate);
    return (day.isValid() ? day.startOfDay() : QFileInfo(path).lastModified()).toMSecsSinceEpoch();
}

HistoryEntry describePastGame(const QString& id, const QString& path, const QByteArray& bytes) {
    RecordReading reading = readSgf(bytes.toStdString(), {.decoder = textDecoder()});
    HistoryEntry entry{
        .id = id, .games = static_cast<int>(reading.games.size()), .isDamaged = !isWhole(reading)};
    if (reading.games.empty()) {
        entry.time = QFileInfo(path).lastModified().toMSecsSinceEpoch();
        return entry;
    }
    GameTree& record = reading.games.front();
    entry.time = timeInHistory(record, path);
    entry.names = {QString::fromStdString(record.info.names[0]),
                   QString::fromStdString(record.info.names[1])};
    entry.rules = record.rules();
    entry.result = record.info.result ? record.info.result : endingOf(record.mainGame());
    entry.moves = record[record.endOfLine()].number;
    if (const auto match = Match::fromRecord(std::move(record))) {
        entry.isStudy = match->origin() == Origin::Opened || match->origin() == Origin::SetUp;
        if (match->origin() == Origin::Played) {
            entry.result = match->result();
            entry.side = match->personsMark();
        }
        if (const auto matchup = match->matchup()) {
            entry.rival = matchup->rival;
        }
    }
    return entry;
}

// An absent value is -1.
using PackedEntry = std::array<qint8, 10>;

PackedEntry packSmallFields(const HistoryEntry& entry) {
    const auto narrowed = [](auto value) { return static_cast<qint8>(value); };
    const qint8 none = -1;
    return {narrowed(entry.rules.size()),
            narrowed(entry.rules.lineLength()),
            narrowed(entry.rules.rule()),
            entry.result ? narrowed(entry.result->outcome) : none,
            entry.result ? narrowed(entry.result->reason) : none,
            entry.side ? narrowed(*entry.side) : none,
            entry.rival ? narrowed(entry.rival->opponent) : none,
            entry.rival ? narrowed(entry.rival->strength) : none,
            narrowed(entry.isStudy),
            narrowed(entry.isDamaged)};
}

void unpackSmallFields(const PackedEntry& packed, HistoryEntry& entry) {
    const auto [size, line, rule, outcome, reason, side, opponent, strength, study, damaged] =
        packed;
    entry.rules = Rules::make(size, line, static_cast<Rule>(rule)).value_or(Rules());
    if (outcome >= 0) {
        entry.result = {static_cast<Outcome>(outcome), static_cast<EndReason>(reason)};
    }
    if (side >= 0) {
        entry.side = static_cast<Mark>(side);
    }
    if (opponent >= 0) {
        entry.rival = {entry.rules, static_cast<Opponent>(opponent), strength};
    }
    entry.isStudy = study != 0;
    entry.isDamaged = damaged != 0;
}

} // namespace

QString historyFileOf(const FolderLayout& layout, const QString& id) {
    // An ending in capitals stays part of the id.
    const bool hasEnding = id.endsWith(".sgf", Qt::CaseInsensitive) && !id.endsWith(".sgf");
    return hasEnding ? layout.history() + '/' + id : layout.pastGame(id);
}

void HistoryIndex::scan() {
    namespace fs = std::filesystem;
    if (!std::exchange(loaded_, true)) {
        readOwnFile();
    }
    QHash<QString, Row> present;
    present.reserve(rows_.size());
    unread_.clear();
    bool hasScraps = false;
    std::error_code error;
    for (fs::directory_iterator file(nativePath(layout_.history()), error);
         !error && file != fs::directory_iterator(); file.increment(error)) {
        const QString name = nameOfFile(file->path());
        hasScraps = hasScraps || name.startsWith('.');
        if (name.startsWith('.') || !name.endsWith(".sgf", Qt::CaseInsensitive)) {
            continue;
        }
        std::error_code ignored;
        const Row row{
            static_cast<qint64>(file->file_size(ignored)),
            static_cast<qint64>(file->last_write_time(ignored).time_since_epoch().count()),
            {name.endsWith(".sgf") ? name.chopped(4) : name}};
        const auto known = rows_.constFind(row.entry.id);
        if (known != rows_.constEnd() && known->size == row.size &&
            known->modified == row.modified) {
            present.insert(row.entry.id, *known);
        } else {
            unread_.push_back(row);
        }
    }
    std::sort(unread_.begin(), unread_.end(),
              [](const Row& a, const Row& b) { return a.modified < b.modified; });
    changed_ = changed_ || present.size() != rows_.size();
    rows_ = std::move(present);
    if (hasScraps) {
        removeScraps(layout_.history(), disk_);
    }
}

bool HistoryIndex::readSomeFiles() {
    for (int count = 0; count < filesInOneStep && !unread_.empty(); ++count, unread_.pop_back()) {
        Row& row = unread_.back();
        const QString path = historyFileOf(layout_, row.entry.id);
        const FileContent file = readWholeFile(path);
        if (file.exists) {
            row.entry = describePastGame(row.entry.id, path, file.bytes);
            // A file that cannot be opened now is tried again next time.
            row.modified = file.failure ? 0 : row.modified;
            rows_.insert(row.entry.id, row);
            changed_ = true;
        }
    }
    return !unread_.empty();
}

std::vector<HistoryEntry> HistoryIndex::entries() const {
    std::vector<HistoryEntry> all;
    all.reserve(static_cast<std::size_t>(rows_.size()));
    for (const Row& row : rows_) {
        all.push_back(row.entry);
    }
    std::sort(all.begin(), all.end(), [](const HistoryEntry& a, const HistoryEntry& b) {
        return a.time != b.time ? a.time > b.time : a.id < b.id;
    });
    return all;
}

void HistoryIndex::writeIfChanged() {
    if (!changed_) {
        return;
    }
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    for (const Row& row : std::as_const(rows_)) {
        const HistoryEntry& entry = row.entry;
        out << row.size << row.modified << entry.id << entry.time << entry.names[0]
            << entry.names[1] << entry.moves << entry.games;
        for (const qint8 value : packSmallFields(entry)) {
            out << value;
        }
    }
    // A failure only makes the next run's first listing slower.
    changed_ =
        writeAtomically(layout_.historyIndex(), historyIndexSeal(body) + body, disk_).has_value();
}

void HistoryIndex::readOwnFile() {
    const QByteArray bytes = readWholeFile(layout_.historyIndex()).bytes;
    const QByteArray body = bytes.mid(historyIndexSeal({}).size());
    if (!bytes.startsWith(historyIndexSeal(body))) {
        return;
    }
    QDataStream in(body);
    in.setVersion(QDataStream::Qt_6_0);
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        Row row;
        HistoryEntry& entry = row.entry;
        in >> row.size >> row.modified >> entry.id >> entry.time >> entry.names[0] >>
            entry.names[1] >> entry.moves >> entry.games;
        PackedEntry packed{};
        for (qint8& value : packed) {
            in >> value;
        }
        unpackSmallFields(packed, entry);
        rows_.insert(entry.id, row);
    }
}

} // namespace tictactoe
