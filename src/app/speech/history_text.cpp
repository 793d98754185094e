#include "app/speech/history_text.h"

#include "app/speech/names.h"
#include "app/speech/stones.h"

#include <QDir>
#include <QLocale>

namespace tictactoe {
namespace {

// Its title then stands in place of the players.
bool goesByTitle(const HistoryEntry& entry) {
    return !entry.side && !entry.event.isEmpty() && entry.names == HistoryEntry().names;
}

} // namespace

QString HistoryText::players(const HistoryEntry& entry) {
    QStringList names;
    for (const Mark mark : {Mark::X, Mark::O}) {
        const QString given = oneLine(entry.names.at(seatIndex(mark)).toStdString(), 24);
        if (entry.side == mark) {
            names << (given.isEmpty() ? tr("You") : given);
        } else if (entry.side && entry.rival) {
            names << Names::seat(Seat::builtIn(entry.rival->opponent, entry.rival->strength));
        } else {
            names << (given.isEmpty() ? Names::side(mark) : Names::player(given));
        }
    }
    const QString pair = goesByTitle(entry) ? oneLine(entry.event.toStdString())
                                            : tr("%1 against %2").arg(names[0], names[1]);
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
    case EndReason::Passes:
        return tr("two passes");
    case EndReason::Forfeit:
        return tr("forfeit");
    default:
        return {};
    }
}

QString HistoryText::result(const HistoryEntry& entry) {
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

QString HistoryText::score(const HistoryEntry& entry) {
    return entry.result
               ? QStringList{"1-0", "0-1", "½-½"}.at(static_cast<int>(entry.result->outcome))
               : QString();
}

QString HistoryText::dateFormat() {
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return format.contains("yyyy") ? format : format.replace("yy", "yyyy");
}

QString HistoryText::date(const HistoryEntry& entry) {
    const QDate whole = entry.date.isEmpty() && entry.isStudy
                            ? entry.localTime().date()
                            : QDate::fromString(entry.date, Qt::ISODate);
    return whole.isValid() ? QLocale().toString(whole, dateFormat())
                           : oneLine(entry.date.toStdString(), 24);
}

QString HistoryText::wordsOfKind(const HistoryEntry& entry) {
    const Rule rule = entry.rules.rule();
    const auto inLook = [&](bool withStones) {
        const StonesOnThisThread look(withStones);
        return (entry.side || entry.isStudy ? players(entry) : QString()) + ' ' + result(entry);
    };
    return QStringList{inLook(false),
                       inLook(canHaveStones(entry.rules)),
                       score(entry).replace(QChar(0xbd), "1/2"),
                       Names::board(entry.rules),
                       Names::rule(rule),
                       QString::fromStdString(std::string(ruleName(rule)))}
        .join(' ');
}

QString HistoryText::details(const HistoryEntry& entry) {
    QStringList parts = {date(entry),
                         goesByTitle(entry) ? QString() : oneLine(entry.event.toStdString()),
                         Names::board(entry.rules), tr("%n move(s)", nullptr, entry.moves)};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString HistoryText::whole(const HistoryEntry& entry, const Preferences& preferences) {
    const StonesOnThisThread look(wantsStones(preferences, entry.rules));
    return players(entry) + ". " + result(entry) + ". " + details(entry) + '.';
}

QString HistoryText::some(const std::vector<HistoryEntry>& first, int count,
                          const Preferences& preferences) {
    QStringList lines;
    for (const HistoryEntry& entry : first) {
        lines << whole(entry, preferences);
    }
    if (const int more = count - static_cast<int>(first.size()); more > 0) {
        lines << tr("And %n more game(s).", nullptr, more);
    }
    return lines.join('\n');
}

QString HistoryText::inTrash(const TrashItem& item, const Preferences& preferences) {
    const QString games = some(item.games, item.gameCount, preferences).replace('\n', ' ');
    const QString board = item.board ? Names::board(*item.board) : QString();
    const QString time =
        QLocale().toString(QDateTime::fromMSecsSinceEpoch(item.time), QLocale::ShortFormat);
    const auto name = [&](int line) {
        return oneLine(item.name.section('\n', line, line).toStdString());
    };
    switch (item.kind) {
    case TrashItem::Kind::Deleted:
        return item.name.isEmpty()
                   ? tr("Deleted from the library (%1): %2").arg(time, games)
                   : paragraph({tr("The collection %2, deleted (%1).").arg(time, name(0)), games});
    case TrashItem::Kind::GivenUp:
        return tr("Left unfinished (%1): %2").arg(time, games);
    case TrashItem::Kind::Scores:
        return item.board ? tr("The scores and streaks of %2, set to zero (%1).").arg(time, board)
                          : tr("All scores and streaks, set to zero (%1).").arg(time);
    case TrashItem::Kind::Series:
        return tr("The series of %2 and %3, replaced (%1).").arg(time, name(0), name(1));
    case TrashItem::Kind::Memory:
        return tr("What the Learner knew about %2, forgotten (%1).").arg(time, board);
    case TrashItem::Kind::File:
        break;
    }
    return tr("The file %2, before it was saved over (%1).")
        .arg(time, QDir::toNativeSeparators(item.name));
}

QString HistoryText::gameInFile(const GameTree& game, int index) {
    QStringList details = {oneLine(game.info.title), oneLine(game.info.event()),
                           oneLine(game.info.date)};
    details.removeAll(QString());
    const QString title = details.join(", ");
    const auto outcome = game.info.result ? std::optional(game.info.result->outcome) : std::nullopt;
    return paragraph({QString::number(index + 1) + '.', title.isEmpty() ? title : title + '.',
                      Names::players(game.info),
                      tr("%n move(s)", nullptr, game[game.endOfLine()].number) + '.',
                      Names::outcome(outcome) + '.'});
}

} // namespace tictactoe
