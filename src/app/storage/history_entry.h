#pragma once

#include "core/engine/search/solver.h"
#include "core/rules/ending.h"
#include "tictactoe/scoreboard.h"

#include <QDateTime>
#include <QString>

#include <array>
#include <vector>

namespace tictactoe {

// One stored game, as a list shows it.
struct HistoryEntry {
    qint64 id = 0;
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
    // Or else the title.
    QString event = {};
    // As the record gives it.
    QString date = {};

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

// What was deleted, given up, reset or replaced in one step.
struct TrashItem {
    // The numbers are stored.
    enum class Kind : std::uint8_t { Deleted, GivenUp, Scores, Series, Memory, File };

    qint64 id = 0;
    qint64 time = 0;
    Kind kind = Kind::Deleted;
    // A file's path, a deleted collection's name, or a series' names on two lines.
    QString name = {};
    // Of a memory, or of scores unless they were every board's.
    std::optional<Rules> board = {};
    // How many games there are, and the first few.
    int gameCount = 0;
    std::vector<HistoryEntry> games = {};
};

} // namespace tictactoe
