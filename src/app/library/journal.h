#pragma once

#include "app/library/sql.h"
#include "app/settings/settings_file.h"
#include "app/storage/history_entry.h"
#include "core/match/match.h"

namespace tictactoe {

// A change to the scores, as the journal stores it.
struct JournalEntry {
    QString text;

    [[nodiscard]] static JournalEntry result(const GameScore& score);
    [[nodiscard]] static JournalEntry endOfStreak(const Rival& rival);
    // Of every board, if none is given.
    [[nodiscard]] static JournalEntry reset(std::optional<Rules> board);
    // Adds scores that were reset to what has been played since.
    [[nodiscard]] static JournalEntry giveBack(const Scoreboard& scores);

    void applyTo(Scoreboard& scores) const;
};

// The scores and the series inside one transaction. Every change to the scores is a numbered entry
// in the database. The settings hold the sum up to some number, and this adds the rest.
class Journal {
public:
    Journal(Sql& connection, Settings stored);

    // Whether the settings have counted entries that the database lacks, as after it was deleted
    // or put back from an older copy.
    [[nodiscard]] bool isBehind() const { return last_ < settings.counted; }
    // Before any change. Games that wait in a database that is behind may have been finished and
    // counted since, so they never count again.
    void closeGap();

    // Does nothing, and returns false, for a match that has an entry already.
    bool add(const JournalEntry& entry, const std::optional<std::string>& match = {});
    void setSeries(const Series& series);
    // The one that it replaces goes to the trash, if it had a game.
    void replaceSeries(const Series& series);

    Sql& sql;
    Settings settings;

private:
    qint64 last_ = 0;
};

// Returns the number of the new item in the trash.
qint64 addToTrash(Sql& sql, TrashItem::Kind kind, const QString& name = {},
                  const QByteArray& content = {});

[[nodiscard]] QByteArray jsonOf(const Values& values);
[[nodiscard]] Values valuesOfJson(const QByteArray& json);

} // namespace tictactoe
