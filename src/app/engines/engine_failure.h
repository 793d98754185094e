#pragma once

#include <QCoreApplication>
#include <QString>

#include <cstdint>

namespace tictactoe {

// Why an outside engine gave no answer that can be used.
struct EngineFailure {
    Q_DECLARE_TR_FUNCTIONS(EngineFailure)

public:
    enum class Cause : std::uint8_t {
        CannotStart,
        RefusesBoard,
        RefusesLineLength,
        RefusesRule,
        RefusesSwap2,
        RefusesPosition,
        Hangs,
        Crashes,
        Floods,
        AnswersNonsense,
        // Off the board, or on a taken cell.
        MovesIllegally,
        // On a cell that renju forbids.
        Fouls,
    };

    Cause cause = Cause::CannotStart;
    QString engine = {};
    // The engine's own words or the system's, if any: one short line.
    QString detail = {};

    // Names the engine and the cause. It quotes another program, so show it as plain text.
    [[nodiscard]] QString sentence() const;
};

} // namespace tictactoe
