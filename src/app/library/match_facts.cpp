#include "app/library/match_facts.h"

namespace tictactoe {

MatchFacts factsOf(const Match& match) {
    return {match.id(), match.isResumable(), match.belongsInHistory(), match.score(),
            match.personsMark() ? std::nullopt : std::optional(match.seats())};
}

std::optional<Rival> streakForfeitedBy(const Match& match) {
    return match.forfeitsStreak();
}

GameTree recordOf(const Match& match, qint64 time) {
    GameTree record = match.toRecord();
    if (record.info.date.empty() && match.origin() != Origin::Opened) {
        record.info.date =
            QDateTime::fromMSecsSinceEpoch(time).date().toString(Qt::ISODate).toStdString();
    }
    return record;
}

GameTree recordOf(const OldGame& game, qint64 time) {
    return recordOf(Match::carriedOver(game.id.toStdString(), game.choices.terms(), game.moves,
                                       game.assisted, game.counts),
                    time);
}

std::optional<Match> matchOf(GameTree record) {
    return Match::fromRecord(std::move(record));
}

HistoryEntry summaryOf(const GameTree& record, const std::optional<Match>& match) {
    HistoryEntry entry{.names = {QString::fromStdString(record.info.names[0]),
                                 QString::fromStdString(record.info.names[1])},
                       .rules = record.rules(),
                       .result =
                           record.info.result ? record.info.result : endingOf(record.mainGame()),
                       .moves = record[record.endOfLine()].number};
    if (match) {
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

} // namespace tictactoe
