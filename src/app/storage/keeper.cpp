#include "app/storage/keeper.h"

#include "app/storage/files.h"
#include "app/storage/saved_games.h"
#include "app/storage/tidying.h"

#include <QFileInfo>

#include <stdexcept>
#include <utility>

namespace tictactoe {

// One match's files and its claim. Once made, it is used on the writer thread alone.
class Keeper::Files {
public:
    struct Request {
        Match match;
        qint64 time = 0;
        SettingsFile::Ticket ticket = 0;
        bool leaving = false;
    };

    Files(Store& store, const QString& id, std::unique_ptr<QLockFile> claim = {})
        : store_(store), id_(id), historyId_(id), claim_(std::move(claim)) {}

    // Not the id, so that a match that is opened again replaces no save of the time before.
    [[nodiscard]] const QString& key() const { return key_; }

    SaveFailure save(const Request& request) {
        claim();
        if (request.match.isResumable() && !request.leaving) {
            return writeSavedCopy(store_, id_, storedRecord(request.match, request.time));
        }
        SaveFailure failure = retire(request);
        if (!failure && request.leaving) {
            claim_.reset();
        }
        return failure;
    }

private:
    // Where no lock can be made the game is still kept, and the counted ids guard the scores.
    void claim() {
        if (!claim_ && historyId_ == id_) {
            FileLock lock = takeLock(store_.layout().claim(id_));
            claim_ = std::move(lock.held);
            if (lock.heldElsewhere && !historyTime_ &&
                QFileInfo::exists(store_.layout().pastGame(id_))) {
                // Another window is studying the same game, so this study becomes one of its own.
                historyId_ = newGameId();
            }
        }
    }

    // The saved copy holds the result first and goes last, so the next start can do the rest.
    SaveFailure retire(const Request& request) {
        const bool forHistory = request.match.belongsInHistory();
        const QByteArray bytes =
            forHistory ? storedRecord(request.match, historyTime(request)) : QByteArray();
        SaveFailure unsafe;
        if (request.match.score() && !resultSaved_ &&
            !store_.settingsFile().isWritten(request.ticket)) {
            unsafe = writeSavedCopy(store_, id_, bytes);
            resultSaved_ = !unsafe;
        }
        SaveFailure uncounted = saveSettingsUpTo(store_, request.ticket);
        if (unsafe && uncounted) {
            return unsafe;
        }
        if (forHistory && bytes != inHistory_) {
            if (SaveFailure failure = writePastGame(store_, historyId_, bytes)) {
                return failure;
            }
            inHistory_ = bytes;
        }
        if (uncounted || historyId_ != id_) {
            return uncounted;
        }
        return removeSavedCopy(store_, id_);
    }

    // A game keeps its place in the history however long it is studied.
    qint64 historyTime(const Request& request) {
        if (!historyTime_) {
            const bool known = QFileInfo::exists(store_.layout().pastGame(historyId_));
            historyTime_ = known ? saveTimeOf(request.match.tree()) : std::nullopt;
        }
        historyTime_ = historyTime_.value_or(request.time);
        return *historyTime_;
    }

    Store& store_;
    const QString id_;
    const QString key_ = newGameId();
    QString historyId_;
    std::unique_ptr<QLockFile> claim_;
    bool resultSaved_ = false;
    std::optional<qint64> historyTime_;
    QByteArray inHistory_;
};

std::optional<Match> Keeper::resume(const std::function<bool(const Match&)>& fits) {
    std::optional<Match> match = claimLatest(fits);
    if (match && store_.data().games.contains(QString::fromStdString(match->id()))) {
        save(*match, false);
    }
    tidyOnce();
    return match;
}

void Keeper::keep(const Match& match) {
    tidyOnce();
    save(match, false);
}

void Keeper::leave(const Match& match) {
    save(match, true);
    kept_.erase(match.id());
}

std::optional<Match> Keeper::claimLatest(const std::function<bool(const Match&)>& fits) {
    const FolderLayout& layout = store_.layout();
    for (SavedCopy& copy : readSavedCopies(layout, store_.data())) {
        const auto suits = [&] {
            return copy.match && copy.match->isResumable() && fits(*copy.match) &&
                   !QFileInfo::exists(layout.pastGame(copy.id));
        };
        if (kept_.contains(copy.id.toStdString()) || !suits()) {
            continue;
        }
        FileLock lock = takeLock(layout.claim(copy.id));
        if (lock.heldElsewhere) {
            continue;
        }
        // Its last owner may have played on or finished since the file was read.
        if (readWholeFile(layout.savedGame(copy.id)).bytes != copy.bytes) {
            copy.match = readSavedCopy(layout, copy.id).match;
        }
        if (suits()) {
            kept_[copy.id.toStdString()].files =
                std::make_shared<Files>(store_, copy.id, std::move(lock.held));
            return std::move(copy.match);
        }
    }
    return std::nullopt;
}

void Keeper::save(const Match& match, bool leaving) {
    const auto forfeited = leaving ? match.forfeitsStreak() : std::nullopt;
    if (!kept_.contains(match.id()) && !match.isResumable() && !match.belongsInHistory() &&
        !forfeited) {
        return;
    }
    const QString id = QString::fromStdString(match.id());
    if (!isGameId(id)) {
        throw std::invalid_argument("a match's id must be letters and digits");
    }
    Kept& kept = kept_[match.id()];
    if (!kept.files) {
        kept.files = std::make_shared<Files>(store_, id);
    }
    const auto request = [&](SettingsFile::Ticket ticket) {
        kept.ticket = ticket;
        store_.queue().save(
            kept.files->key(),
            [files = kept.files, wanted = Files::Request{match, nextSaveTime(), ticket, leaving}] {
                return files->save(wanted);
            });
    };
    if (const auto score = match.score(); score && !std::exchange(kept.counted, true)) {
        store_.update(countingOf(id, *score), request);
    } else if (forfeited || (leaving && store_.data().games.contains(id))) {
        store_.update(
            [id, forfeited](StoredData& data) {
                data.games.erase(id);
                if (forfeited) {
                    data.scores.endStreak(*forfeited);
                }
            },
            request);
    } else {
        request(kept.ticket);
    }
}

void Keeper::tidyOnce() {
    if (!std::exchange(tidied_, true)) {
        // Only what turns out to be left undone counts as not saved.
        store_.queue().run([&store = store_] {
            if (tidyGames(store)) {
                store.queue().save("tidy", [&store] { return tidyGames(store); });
            }
        });
    }
}

} // namespace tictactoe
