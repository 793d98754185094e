#pragma once

#include "app/migrations/old_files.h"
#include "app/storage/history_entry.h"
#include "core/match/match.h"

// All that the library asks of a Match.

namespace tictactoe {

struct MatchFacts {
    std::string id;
    bool isResumable = false;
    bool belongsInHistory = false;
    std::optional<GameScore> score = {};
    // It is between two people, so its score also goes to their series.
    std::optional<Seats> people = {};
};

[[nodiscard]] MatchFacts factsOf(const Match& match);
[[nodiscard]] std::optional<Rival> streakForfeitedBy(const Match& match);
// A game of ours that has no date gets that of `time`.
[[nodiscard]] GameTree recordOf(const Match& match, qint64 time);
[[nodiscard]] GameTree recordOf(const OldGame& game, qint64 time);
[[nodiscard]] GameTree recordOfStudy(const GameTree& tree, qint64 time);
// Empty unless the record holds the sound state of a match.
[[nodiscard]] std::optional<Match> matchOf(GameTree record);
// Without its id and time. Takes any record.
[[nodiscard]] HistoryEntry summaryOf(const GameTree& record, const std::optional<Match>& match);

} // namespace tictactoe
