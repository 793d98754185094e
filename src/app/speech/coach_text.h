#pragma once

#include "app/speech/annotations.h"
#include "core/coach/analysis.h"

#include <QCoreApplication>

namespace tictactoe {

// False for an added engine that gives no more than its move.
[[nodiscard]] inline bool hasValues(const Analysis& analysis) {
    return !analysis.moves.empty() &&
           (analysis.exact || analysis.depth > 0 || analysis.moves.front().outlook.proof);
}

// The coach's facts as sentences.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    static void noteHint(Annotations& notes, Cell cell);

    // "win in 3", or "71 %".
    [[nodiscard]] static QString value(const Outlook& outlook);
    [[nodiscard]] static QString spokenValue(const Outlook& outlook);
    [[nodiscard]] static QString bestMove(Rules rules, const Analysis& analysis);
    static void noteAnalysis(Annotations& notes, const Analysis& analysis);

    // Both sides', the side to move first.
    [[nodiscard]] static QString threats(const Board& board);
    // Empty when that side has none.
    [[nodiscard]] static QString threatsBy(const Board& board, Mark mark);
    static void noteThreats(Annotations& notes, const Board& board);
    static void noteForbidden(Annotations& notes, const Board& board);

private:
    static void noteValue(CellNote& note, const Outlook& outlook, int rank);
};

} // namespace tictactoe
