#pragma once

#include "app/storage/store.h"
#include "core/match/match.h"

namespace tictactoe {

// Keeps one window's matches: an unfinished game in games/, a result once in the scores, and what
// is worth it in the history. A lock file claims each, so that no second window takes it too.
// Only `resume` waits for the disk.
class Keeper {
public:
    explicit Keeper(Store& store) : store_(store) {}

    // Takes over the latest unfinished game that fits and that no window has. It also has the
    // folder tidied, and whatever a kill cut short finished.
    [[nodiscard]] std::optional<Match> resume(const std::function<bool(const Match&)>& fits);

    // After any change. A result shows in the store's data at once.
    void keep(const Match& match);
    // The window is done with the match. Not for quitting, after which a game goes on.
    void leave(const Match& match);

private:
    class Files;

    struct Kept {
        std::shared_ptr<Files> files;
        bool counted = false;
        // The change to the settings that must be written before the saved copy goes.
        SettingsFile::Ticket ticket = 0;
    };

    [[nodiscard]] std::optional<Match> claimLatest(const std::function<bool(const Match&)>& fits);
    void save(const Match& match, bool leaving);
    void tidyOnce();

    Store& store_;
    std::map<std::string, Kept> kept_;
    bool tidied_ = false;
};

} // namespace tictactoe
