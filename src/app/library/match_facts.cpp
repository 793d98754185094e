#include "app/library/match_facts.h"

#include "app/storage/match_id.h"
#include "core/match/match_record.h"
#include "core/rules/legality.h"

namespace tictactoe {

MatchFacts factsOf(const Match& match) {
    return {match.id, match.isResumable(), match.belongsInHistory(), match.score(),
            match.play.personsMark() ? std::nullopt : std::optional(match.play.seats())};
}

std::optional<Rival> streakForfeitedBy(const Match& match) {
    return match.ledger.forfeitedStreak(match.play);
}

GameTree recordOf(const Match& match, qint64 time) {
    GameTree record = MatchRecord::of(match);
    if (record.info.date.empty() && match.origin != Origin::Opened) {
        record.info.date =
            QDateTime::fromMSecsSinceEpoch(time).date().toString(Qt::ISODate).toStdString();
    }
    return record;
}

GameTree recordOf(const OldGame& game, qint64 time) {
    Match match(game.id.toStdString(), game.choices.terms());
    for (const Cell cell : game.moves) {
        if (match.play.ending() || !isLegal(match.board(), cell)) {
            break;
        }
        match.move(cell);
    }
    match.ledger.counts = match.ledger.counts && game.counts;
    match.ledger.assisted = game.assisted;
    return recordOf(match, time);
}

GameTree recordOfStudy(const GameTree& tree, qint64 time) {
    return recordOf(MatchRecord::opened(newMatchId(), tree), time);
}

std::optional<Match> matchOf(GameTree record) {
    return MatchRecord::read(std::move(record));
}

HistoryEntry summaryOf(const GameTree& record, const std::optional<Match>& match) {
    HistoryEntry entry{.names = {QString::fromStdString(record.info.names[0]),
                                 QString::fromStdString(record.info.names[1])},
                       .rules = record.rules(),
                       .result =
                           record.info.result ? record.info.result : endingOf(record.mainGame()),
                       .moves = record[record.endOfLine()].number};
    if (match) {
        entry.isStudy = match->origin == Origin::Opened || match->origin == Origin::SetUp;
        if (match->origin == Origin::Played) {
            entry.result = match->play.result();
            entry.side = match->play.personsMark();
            if (const auto matchup = matchupOf(match->play)) {
                entry.rival = matchup->rival;
            }
        }
    }
    return entry;
}

} // namespace tictactoe
