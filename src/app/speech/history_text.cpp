#include "app/speech/history_text.h"

#include "app/speech/names.h"

#include <QLocale>

namespace tictactoe {

QString HistoryText::players(const HistoryEntry& entry) {
    if (entry.games == 0) {
        return entry.id;
    }
    QStringList names;
    for (const Mark mark : {Mark::X, Mark::O}) {
        const QString given = oneLine(entry.names.at(seatIndex(mark)).toStdString(), 24);
        if (entry.side == mark) {
            names << (given.isEmpty() ? tr("You") : given);
        } else if (entry.side && entry.rival) {
            names << Names::seat(Seat::builtIn(entry.rival->opponent, entry.rival->strength));
        } else {
            names << (given.isEmpty() ? Names::mark(mark) : given);
        }
    }
    const QString pair = tr("%1 against %2").arg(names[0], names[1]);
    return entry.isStudy ? tr("Study: %1").arg(pair) : pair;
}

QString HistoryText::reason(EndReason reason) {
    switch (reason) {
    case EndReason::Foul:
        return tr("forbidden move");
    case EndReason::Time:
        return tr("on time");
    case EndReason::Resignation:
        return tr("resignation");
    case EndReason::Agreement:
        return tr("agreed");
    case EndReason::Forfeit:
        return tr("forfeit");
    default:
        return {};
    }
}

QString HistoryText::result(const HistoryEntry& entry) {
    if (entry.isDamaged) {
        return tr("Damaged");
    }
    if (!entry.result) {
        return Names::outcome({});
    }
    const Outcome outcome = entry.result->outcome;
    const QString words = entry.side && outcome != Outcome::Draw
                              ? (outcome == winFor(*entry.side) ? tr("Won") : tr("Lost"))
                              : Names::outcome(outcome);
    const QString why = reason(entry.result->reason);
    return why.isEmpty() ? words : words + " (" + why + ')';
}

QString HistoryText::details(const HistoryEntry& entry) {
    const QString date = QLocale().toString(entry.localTime().date(), QLocale::ShortFormat);
    return entry.games == 0 ? date
                            : QStringList{date, Names::board(entry.rules),
                                          tr("%n move(s)", nullptr, entry.moves)}
                                  .join(", ");
}

QString HistoryText::whole(const HistoryEntry& entry) {
    return players(entry) + ". " + result(entry) + ". " + details(entry) + '.';
}

QString HistoryText::gameInFile(const GameTree& game, int index) {
    const QString title = oneLine(game.info.title);
    const auto outcome = game.info.result ? std::optional(game.info.result->outcome) : std::nullopt;
    return paragraph({QString::number(index + 1) + '.', title.isEmpty() ? title : title + '.',
                      Names::players(game.info),
                      tr("%n move(s)", nullptr, game[game.endOfLine()].number) + '.',
                      Names::outcome(outcome) + '.'});
}

} // namespace tictactoe
