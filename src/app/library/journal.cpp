#include "app/library/journal.h"

#include "app/library/database.h"
#include "app/settings/settings_keys.h"
#include "core/stats/forgetting.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

// In the order of the enumerators.
const QStringList journalOutcomes = {"x", "o", "draw"};

void addEarlierScores(Scoreboard& scores, const Scoreboard& earlier) {
    const std::vector<Standing> since = scores.standings();
    for (const auto& [rival, old] : earlier.streaks) {
        const auto standing = std::ranges::find(since, rival, &Standing::rival);
        Streak& streak = scores.streaks[rival];
        if (standing == since.end() ||
            (standing->losses == 0 && streak.current == streak.longest)) {
            streak.current += old.current;
        }
        streak.longest = std::max({streak.longest, streak.current, old.longest});
    }
    for (const auto& [matchup, old] : earlier.tallies) {
        Tally& tally = scores.tallies[matchup];
        tally = {tally.xWins + old.xWins, tally.oWins + old.oWins, tally.draws + old.draws};
    }
}

} // namespace

JournalEntry JournalEntry::result(const GameScore& score) {
    return {"result " + codeOf(score.matchup.rival) +
            (score.matchup.side == Mark::X ? " x " : " o ") +
            journalOutcomes[static_cast<int>(score.outcome)] + (score.assisted ? " assisted" : "")};
}

JournalEntry JournalEntry::endOfStreak(const Rival& rival) {
    return {"end-streak " + codeOf(rival)};
}

JournalEntry JournalEntry::reset(std::optional<Rules> board) {
    return {"reset " + (board ? codeOf(*board) : "all")};
}

JournalEntry JournalEntry::giveBack(const Scoreboard& scores) {
    return {"give-back " + jsonOf(valuesOf(scores))};
}

void JournalEntry::applyTo(Scoreboard& scores) const {
    const QStringList words = text.split(' ');
    const QString subject = words.value(1);
    const auto rival = rivalOfCode(subject);
    const qsizetype outcome = journalOutcomes.indexOf(words.value(3));
    if (words[0] == "result" && rival && outcome >= 0) {
        scores.record({*rival, words[2] == "x" ? Mark::X : Mark::O}, static_cast<Outcome>(outcome),
                      words.size() > 4);
    } else if (words[0] == "end-streak" && rival) {
        scores.endStreak(*rival);
    } else if (const auto board = rulesOfCode(subject); words[0] == "reset" && board) {
        forgetBoard(scores, *board);
    } else if (text == "reset all") {
        scores = {};
    } else if (words[0] == "give-back") {
        Values values = valuesOfJson(subject.toUtf8());
        Scoreboard earlier;
        takeValues(values, earlier);
        addEarlierScores(scores, earlier);
    }
}

Journal::Journal(Sql& connection, Settings stored)
    : sql(connection), settings(std::move(stored)),
      last_(sql.value("SELECT max(number) FROM journal").toLongLong()) {
    // Without the number, whatever scores could be read stand, and the journal gives the others.
    Scoreboard readable = settings.counted ? Scoreboard() : std::exchange(settings.data.scores, {});
    Scoreboard& scores = settings.data.scores;
    sql.each("SELECT entry FROM journal WHERE number > ? ORDER BY number",
             {settings.counted.value_or(0)},
             [&](const Sql::Row& row) { JournalEntry{row[0].toString()}.applyTo(scores); });
    for (const auto& [matchup, read] : readable.tallies) {
        Tally& tally = scores.tallies[matchup];
        tally = {std::max(tally.xWins, read.xWins), std::max(tally.oWins, read.oWins),
                 std::max(tally.draws, read.draws)};
    }
    readable.streaks.merge(scores.streaks);
    scores.streaks = std::move(readable.streaks);
    settings.counted = std::max(last_, settings.counted.value_or(0));
    Values series = readFacts(sql, "series");
    takeValues(series, settings.data.series);
}

void Journal::closeGap() {
    if (isBehind()) {
        sql.run("INSERT INTO journal VALUES (?, NULL, 'gap')", {settings.counted.value_or(0)});
        sql.run("INSERT OR IGNORE INTO journal SELECT NULL, match, 'gap' FROM games "
                "WHERE trash IS NULL AND waiting");
        settings.counted = last_ = sql.value("SELECT max(number) FROM journal").toLongLong();
    }
}

bool Journal::add(const JournalEntry& entry, const std::optional<std::string>& match) {
    if (!sql.run("INSERT OR IGNORE INTO journal VALUES (NULL, ?, ?)",
                 {match ? QString::fromStdString(*match) : QVariant(), entry.text})) {
        return false;
    }
    settings.counted = last_ = sql.lastRow();
    entry.applyTo(settings.data.scores);
    return true;
}

void Journal::setSeries(const Series& series) {
    if (std::exchange(settings.data.series, series) != series) {
        writeFacts(sql, "series", valuesOf(series));
    }
}

void Journal::replaceSeries(const Series& series) {
    const Series& old = settings.data.series;
    if (old != Series{old.names} &&
        (series.names != old.names || series.draws < old.draws || series.wins[0] < old.wins[0] ||
         series.wins[1] < old.wins[1])) {
        addToTrash(sql, TrashItem::Kind::Series,
                   QString::fromStdString(old.names[0] + '\n' + old.names[1]),
                   jsonOf(valuesOf(old)));
    }
    setSeries(series);
}

qint64 addToTrash(Sql& sql, TrashItem::Kind kind, const QString& name, const QByteArray& content) {
    sql.run("INSERT INTO trash VALUES (NULL, ?, ?, ?, ?)",
            {QDateTime::currentMSecsSinceEpoch(), static_cast<int>(kind), name, content});
    return sql.lastRow();
}

QByteArray jsonOf(const Values& values) {
    QJsonObject object;
    for (const auto& [key, value] : values) {
        object[key] = textOf(value);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Values valuesOfJson(const QByteArray& json) {
    const QVariantMap map = QJsonDocument::fromJson(json).object().toVariantMap();
    return {map.constKeyValueBegin(), map.constKeyValueEnd()};
}

} // namespace tictactoe
