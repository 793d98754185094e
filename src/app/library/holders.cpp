#include "app/library/holders.h"

#include "app/storage/process_stamp.h"

#include <QCoreApplication>

#include <mutex>
#include <set>

namespace tictactoe {
namespace {

std::mutex heldHereMutex;
std::multiset<std::pair<QString, QString>> heldHere;

QString holderNamed(qint64 process) {
    const QString stamp = processStamp(process);
    return stamp.isEmpty() ? stamp : QString::number(process) + ' ' + stamp;
}

} // namespace

QString thisHolder() {
    static const QString holder = holderNamed(QCoreApplication::applicationPid());
    return holder;
}

void setHeldHere(const QString& folder, const QString& match, bool held) {
    const std::lock_guard lock(heldHereMutex);
    if (held) {
        heldHere.emplace(folder, match);
    } else {
        heldHere.extract({folder, match});
    }
}

QList<qint64> heldGames(Sql& sql, const QString& folder) {
    QList<qint64> ids;
    for (const Sql::Row& row : sql.rows("SELECT id, match, holder FROM games INDEXED BY waiting "
                                        "WHERE trash IS NULL AND waiting")) {
        const QString holder = row[2].toString();
        const bool isElsewhere = !holder.isEmpty() && holder != thisHolder() &&
                                 holder == holderNamed(holder.section(' ', 0, 0).toLongLong());
        const std::lock_guard lock(heldHereMutex);
        if (isElsewhere || heldHere.contains({folder, row[1].toString()})) {
            ids << row[0].toLongLong();
        }
    }
    return ids;
}

} // namespace tictactoe
