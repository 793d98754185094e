#include "app/storage/tidying.h"

#include "app/storage/files.h"
#include "app/storage/saved_games.h"
#include "core/formats/sgf.h"

#include <QDir>

namespace tictactoe {
namespace {

bool hasGameFile(const FolderLayout& layout, const QString& id) {
    return QFileInfo::exists(layout.savedGame(id)) || QFileInfo::exists(layout.pastGame(id));
}

// A game leaves the settings only once its file is there.
SaveFailure moveGamesOutOfSettings(Store& store) {
    QStringList moved;
    for (const SavedCopy& game : carriedOverGames(store.settingsFile().withWaitingChanges())) {
        const FileLock claim = takeLock(store.layout().claim(game.id));
        if (game.match && !claim.heldElsewhere && !hasGameFile(store.layout(), game.id)) {
            if (SaveFailure failure =
                    writeSavedCopy(store, game.id, storedRecord(*game.match, game.time))) {
                return failure;
            }
        }
        if (hasGameFile(store.layout(), game.id)) {
            moved << game.id;
        }
    }
    if (moved.isEmpty()) {
        return std::nullopt;
    }
    return saveSettingsUpTo(store, store.settingsFile().add([moved](StoredData& data) {
        std::erase_if(data.games, [&](const auto& game) { return moved.contains(game.first); });
    }));
}

// The history's file is always written after the saved copy, so one that is there already holds.
SaveFailure moveToHistory(Store& store, const QString& id, const QByteArray& bytes) {
    if (!QFileInfo::exists(store.layout().pastGame(id))) {
        if (SaveFailure failure = writePastGame(store, id, bytes)) {
            return failure;
        }
    }
    return removeSavedCopy(store, id);
}

SaveFailure putDamagedGameAside(Store& store, const SavedCopy& copy, StorageTrouble trouble) {
    if (!copy.bytes.isEmpty()) {
        const AsideCopy aside = copyAside(trouble.path, copy.bytes, store.queue().disk());
        if (aside.failure) {
            return StorageTrouble{StorageTrouble::Kind::CannotSave, store.layout().games(),
                                  *aside.failure};
        }
        trouble.detail = aside.path;
        store.report(trouble.path, trouble);
    }
    RecordReading reading = readSgf(copy.bytes.toStdString());
    if (reading.games.empty() || reading.games.front().endOfLine() == GameTree::root) {
        return removeSavedCopy(store, copy.id);
    }
    const QString matchId = isGameId(copy.id) ? copy.id : newGameId();
    const Match rest = Match::opened(matchId.toStdString(), std::move(reading.games.front()));
    return moveToHistory(store, copy.id, storedRecord(rest, nextSaveTime()));
}

SaveFailure retireGame(Store& store, const SavedCopy& seen) {
    const FileLock claim = takeLock(store.layout().claim(seen.id));
    if (claim.heldElsewhere ||
        readWholeFile(store.layout().savedGame(seen.id)).bytes != seen.bytes) {
        return std::nullopt;
    }
    if (seen.trouble) {
        return putDamagedGameAside(store, seen, *seen.trouble);
    }
    if (const auto score = seen.match ? seen.match->score() : std::nullopt) {
        const auto ticket = store.settingsFile().add(countingOf(seen.id, *score));
        if (SaveFailure failure = saveSettingsUpTo(store, ticket)) {
            return failure;
        }
    }
    return seen.match ? moveToHistory(store, seen.id, seen.bytes) : std::nullopt;
}

// Taking a dead window's lock and letting it go removes it.
void removeStaleClaims(const FolderLayout& layout) {
    const QString pattern = QFileInfo(layout.claim("*")).fileName();
    for (const QString& name : QDir(layout.folder).entryList({pattern}, QDir::Files)) {
        (void)takeLock(layout.pathOf(name));
    }
}

} // namespace

SaveFailure tidyGames(Store& store) {
    const FolderLayout& layout = store.layout();
    removeStaleClaims(layout);
    removeScraps(layout.games(), store.queue().disk());
    SaveFailure failure = moveGamesOutOfSettings(store);
    int waiting = 0;
    for (const SavedCopy& copy : readSavedCopies(layout)) {
        if (copy.trouble) {
            store.report(copy.trouble->path, copy.trouble);
        }
        const bool resumable =
            copy.match && copy.match->isResumable() && !QFileInfo::exists(layout.pastGame(copy.id));
        const bool stays = copy.trouble ? copy.trouble->kind != StorageTrouble::Kind::Damaged
                                        : resumable && (QFileInfo::exists(layout.claim(copy.id)) ||
                                                        ++waiting <= mostWaitingGames);
        if (const SaveFailure next = stays ? std::nullopt : retireGame(store, copy); !failure) {
            failure = next;
        }
    }
    return failure;
}

} // namespace tictactoe
