#pragma once

#include "app/settings/stored_data.h"
#include "app/storage/history_entry.h"
#include "core/study/game_tree.h"

#include <QCoreApplication>

namespace tictactoe {

// A game of the history or of a collection, in a few words.
class HistoryText {
    Q_DECLARE_TR_FUNCTIONS(HistoryText)

public:
    [[nodiscard]] static QString players(const HistoryEntry& entry);
    [[nodiscard]] static QString result(const HistoryEntry& entry);
    // "1-0", or nothing.
    [[nodiscard]] static QString score(const HistoryEntry& entry);
    // The language's short one, with the whole year.
    [[nodiscard]] static QString dateFormat();
    // Empty for another program's game that gives none.
    [[nodiscard]] static QString date(const HistoryEntry& entry);
    // All that a search may find a game by, apart from its own texts.
    [[nodiscard]] static QString wordsOfKind(const HistoryEntry& entry);
    // The date, the event, the board and the length.
    [[nodiscard]] static QString details(const HistoryEntry& entry);
    // These three speak of stones for the games that are shown with them.
    [[nodiscard]] static QString whole(const HistoryEntry& entry, const Preferences& preferences);
    // A line for each of the first few games, and one that says how many more there are.
    [[nodiscard]] static QString some(const std::vector<HistoryEntry>& first, int count,
                                      const Preferences& preferences);
    [[nodiscard]] static QString inTrash(const TrashItem& item, const Preferences& preferences);
    [[nodiscard]] static QString gameInFile(const GameTree& game, int index);

private:
    [[nodiscard]] static QString reason(EndReason reason);
};

} // namespace tictactoe
