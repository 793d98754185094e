#pragma once

#include "core/engine/search/solver.h"
#include "core/rules/ending.h"
#include "tictactoe/scoreboard.h"

#include <QDateTime>
#include <QString>

#include <array>

namespace tictactoe {

// One file in the history.
struct HistoryEntry {
    // The file's name, without ".sgf".
    QString id;
    // When it came into the history, in milliseconds since 1970. For another program's file, the
    // date that it gives, or else that of the file.
    qint64 time = 0;
    // Indexed by Mark. Plain text as in the file, so a built-in opponent's is in English.
    std::array<QString, 2> names = {};
    Rules rules = {};
    // Empty for a game that was abandoned.
    std::optional<Ending> result = {};
    // On the main line.
    int moves = 0;
    // It began as an opened game or a set-up position.
    bool isStudy = false;
    // The only person's mark, in a game played here.
    std::optional<Mark> side = {};
    // Whom that person played, if a built-in opponent. Opponent::Human where two people played.
    std::optional<Rival> rival = {};
    // More than 1 for a collection, whose first game the rest describes; 0 if none can be read.
    int games = 0;
    // Some or all of the file cannot be read.
    bool isDamaged = false;

    [[nodiscard]] QDateTime localTime() const { return QDateTime::fromMSecsSinceEpoch(time); }

    // Of a finished game that the person played here against a computer.
    [[nodiscard]] std::optional<Result> personsResult() const {
        if (!side || !result || isStudy) {
            return std::nullopt;
        }
        if (result->outcome == Outcome::Draw) {
            return Result::Draw;
        }
        return result->outcome == winFor(*side) ? Result::Win : Result::Loss;
    }

    friend bool operator==(const HistoryEntry&, const HistoryEntry&) = default;
};

} // namespace tictactoe
