#include "app/storage/saved_games.h"

#include "app/storage/files.h"
#include "app/storage/match_id.h"
#include "core/formats/sgf.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace tictactoe {
namespace {

constexpr auto saveTimeProperty = "TTS";

SaveFailure inFolder(const QString& folder, const DiskFailure& failure) {
    return failure ? SaveFailure({StorageTrouble::Kind::CannotSave, folder, *failure})
                   : std::nullopt;
}

bool isFromNewerVersion(const RecordReading& reading) {
    return reading.games.empty() ? !reading.problems.empty() &&
                                       reading.problems.front().cause == RecordCause::NewerVersion
                                 : isNewerMatch(reading.games.front());
}

} // namespace

qint64 nextSaveTime() {
    static std::mutex mutex;
    static qint64 last = 0;
    const std::lock_guard lock(mutex);
    last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
    return last;
}

std::optional<qint64> saveTimeOf(const GameTree& record) {
    const auto found = record.info.extras.find(saveTimeProperty);
    if (found == record.info.extras.end()) {
        return std::nullopt;
    }
    const auto time = QDateTime::fromString(QString::fromStdString(found->second), Qt::ISODate);
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

QByteArray storedRecord(const Match& match, qint64 time) {
    GameTree record = match.toRecord();
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
    record.info.extras[saveTimeProperty] = local.toUTC().toString(Qt::ISODateWithMs).toStdString();
    if (record.info.date.empty() && match.origin() != Origin::Opened) {
        record.info.date = local.date().toString(Qt::ISODate).toStdString();
    }
    return QByteArray::fromStdString(writeSgf(record));
}

bool isGameId(const QString& id) {
    return !id.isEmpty() && id.size() <= 100 && std::all_of(id.begin(), id.end(), [](QChar c) {
        return c.unicode() < 0x80 && c.isLetterOrNumber();
    });
}

QString newGameId() {
    return QString::fromStdString(newMatchId());
}

SavedCopy readSavedCopy(const FolderLayout& layout, const QString& id) {
    using Kind = StorageTrouble::Kind;
    const QString path = layout.savedGame(id);
    const FileContent file = readWholeFile(path);
    SavedCopy copy{id, file.bytes};
    if (file.failure) {
        copy.trouble = {Kind::CannotRead, path, *file.failure};
    }
    if (file.failure || !file.exists) {
        return copy;
    }
    RecordReading reading = readSgf(file.bytes.toStdString());
    if (isFromNewerVersion(reading)) {
        copy.trouble = {Kind::NewerVersion, path};
        return copy;
    }
    if (isWhole(reading) && reading.games.size() == 1) {
        GameTree& record = reading.games.front();
        copy.time = saveTimeOf(record).value_or(0);
        record.info.extras.erase(saveTimeProperty);
        copy.match = Match::fromRecord(std::move(record));
    }
    if (!copy.match || copy.match->id() != id.toStdString()) {
        copy.match.reset();
        copy.trouble = {Kind::Damaged, path};
    }
    return copy;
}

bool isNewerMatch(const GameTree& record) {
    // Asked of Match itself, so that the version is known in one place.
    const auto versionIn = [](const GameTree& tree) {
        const auto state = tree.info.extras.find("TTM");
        return state == tree.info.extras.end() ? 0
                                               : QString::fromStdString(state->second)
                                                     .section(' ', 0, 0)
                                                     .section('=', 1)
                                                     .toInt();
    };
    static const int known = versionIn(Match().toRecord());
    return versionIn(record) > known;
}

bool isWhole(const RecordReading& reading) {
    return !reading.games.empty() &&
           std::all_of(reading.problems.begin(), reading.problems.end(),
                       [](const RecordProblem& problem) {
                           return problem.isMild() || problem.cause == RecordCause::ExactAssumed;
                       });
}

std::vector<SavedCopy> readSavedCopies(const FolderLayout& layout, const StoredData& data) {
    std::vector<SavedCopy> copies = carriedOverGames(data);
    std::erase_if(copies, [&](const SavedCopy& copy) {
        return QFileInfo::exists(layout.savedGame(copy.id));
    });
    for (const QString& name : QDir(layout.games()).entryList({"*.sgf"}, QDir::Files)) {
        copies.push_back(readSavedCopy(layout, name.chopped(4)));
    }
    std::stable_sort(copies.begin(), copies.end(),
                     [](const SavedCopy& a, const SavedCopy& b) { return a.time > b.time; });
    return copies;
}

std::vector<SavedCopy> carriedOverGames(const StoredData& data) {
    std::multimap<std::int64_t, QString> oldestFirst;
    for (const auto& [id, game] : data.games) {
        oldestFirst.emplace(game.order, id);
    }
    std::vector<SavedCopy> copies;
    qint64 time = nextSaveTime() - 60'000;
    for (const auto& [order, id] : oldestFirst) {
        const SavedGame& game = data.games.at(id);
        copies.push_back({.id = id,
                          .time = ++time,
                          .match = Match::carriedOver(id.toStdString(), game.choices.terms(),
                                                      game.moves, game.assisted, game.counts)});
    }
    return copies;
}

Store::Change countingOf(const QString& id, const GameScore& score) {
    return [id, score](StoredData& data) {
        data.games.erase(id);
        if (!data.counted.contains(id)) {
            data.scores.record(score.matchup, score.outcome, score.assisted);
            data.counted << id;
        }
    };
}

SaveFailure writeSavedCopy(Store& store, const QString& id, const QByteArray& bytes) {
    const FolderLayout& layout = store.layout();
    return inFolder(layout.games(),
                    writeStoredFile(layout.savedGame(id), bytes, store.queue().disk()));
}

SaveFailure removeSavedCopy(Store& store, const QString& id) {
    const FolderLayout& layout = store.layout();
    return inFolder(layout.games(), store.queue().disk().remove(layout.savedGame(id)));
}

SaveFailure writePastGame(Store& store, const QString& id, const QByteArray& bytes) {
    const FolderLayout& layout = store.layout();
    const DiskFailure failure = writeStoredFile(layout.pastGame(id), bytes, store.queue().disk());
    if (!failure) {
        store.queue().post([&store] { emit store.historyChanged(); });
    }
    return inFolder(layout.history(), failure);
}

SaveFailure saveSettingsUpTo(Store& store, SettingsFile::Ticket ticket) {
    SettingsFile& settings = store.settingsFile();
    const SaveFailure failure = settings.isWritten(ticket) ? std::nullopt : settings.save(ticket);
    // Nothing will ever be counted in a newer version's file.
    const bool waits = failure && failure->kind != StorageTrouble::Kind::NewerVersion &&
                       !settings.isWritten(ticket);
    return waits ? failure : std::nullopt;
}

} // namespace tictactoe
