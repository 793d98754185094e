#pragma once

#include "tictactoe/scoreboard.h"

#include <QStringList>
#include <QVariant>

#include <map>

namespace tictactoe {

struct IgnoringCase {
    bool operator()(const QString& left, const QString& right) const {
        return left.compare(right, Qt::CaseInsensitive) < 0;
    }
};

// Stored values, by "section/key".
using Values = std::map<QString, QVariant, IgnoringCase>;

// QSettings takes text with a comma and without quotes for a list.
[[nodiscard]] inline QString textOf(const QVariant& value) {
    return value.toStringList().join(", ");
}

[[nodiscard]] inline QString textAt(const Values& values, const QString& key) {
    const auto found = values.find(key);
    return found == values.end() ? QString() : textOf(found->second);
}

// "15-5", or "15-5-renju" under any rule but freestyle.
[[nodiscard]] QString codeOf(Rules rules);
[[nodiscard]] std::optional<Rules> rulesOfCode(const QString& code);
// "15-5.hard.3".
[[nodiscard]] QString codeOf(const Rival& rival);
[[nodiscard]] std::optional<Rival> rivalOfCode(const QString& code);

} // namespace tictactoe
