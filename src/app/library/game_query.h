#pragma once

#include "app/library/collections.h"
#include "app/storage/history_entry.h"
#include "core/explorer/position_index.h"

#include <limits>

namespace tictactoe {

// The games that the explorer counts.
struct GameScope {
    static constexpr qint64 everyCollection = 0;
    static constexpr qint64 ownGames = -1;

    qint64 collection = everyCollection;
    std::optional<Rule> rule = {};
    // Each of its words must be a word of the name. These two hold only with a position.
    QString player = {};
    // That player's, or else the person's own.
    std::optional<Mark> side = {};

    friend bool operator==(const GameScope&, const GameScope&) = default;
};

struct GameQuery {
    // Won and Lost are for the person's own games.
    enum class Kind : std::uint8_t { All, Won, Lost, XWon, OWon, Drawn, Unfinished, Study };
    enum class Order : std::uint8_t { Newest, Oldest, Player, Event, Longest };
    static constexpr int noLimit = std::numeric_limits<int>::max() / 4;

    GameScope scope = {};
    // Only the games that reached it.
    std::optional<Board> position = {};
    // The rest is for the list alone. Each word must stand somewhere in a game.
    QString words = {};
    Kind kind = Kind::All;
    Order order = Order::Newest;
    // How many games are wanted from the start of the list.
    int limit = 200;

    friend bool operator==(const GameQuery&, const GameQuery&) = default;
};

struct FoundGames {
    int count = 0;
    QList<qint64> ids = {};
    // Of those ids.
    std::vector<HistoryEntry> entries = {};
    Exploration exploration = {};
    std::vector<GameCollection> collections = {};
    // The next search will be sooner once the index has been completed.
    bool missedIndex = false;
};

} // namespace tictactoe
