#pragma once

#include "app/speech/annotations.h"
#include "core/coach/hint.h"
#include "core/coach/review.h"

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
    [[nodiscard]] static QString hint(Rules rules, const Hint& hint);
    static void noteHint(Annotations& notes, Cell cell);

    // "win in 3", or "71 %".
    [[nodiscard]] static QString value(const Outlook& outlook);
    [[nodiscard]] static QString spokenValue(const Outlook& outlook);
    [[nodiscard]] static QString bestMove(Rules rules, const Analysis& analysis);
    [[nodiscard]] static QString analysis(Rules rules, const Analysis& analysis);
    static void noteAnalysis(Annotations& notes, const Analysis& analysis);

    // Both sides', the side to move first.
    [[nodiscard]] static QString threats(const Board& board);
    // Empty when that side has none.
    [[nodiscard]] static QString threatsBy(const Board& board, Mark mark);
    static void noteThreats(Annotations& notes, const Board& board);
    static void noteForbidden(Annotations& notes, const Board& board);

    // "It loses the game. Better was row 2, column 2."
    [[nodiscard]] static QString verdict(Rules rules, const ReviewedMove& move);
    // The same after "3. X: row 1, column 3."
    [[nodiscard]] static QString reviewedMove(Rules rules, const Review& review, int index);
    [[nodiscard]] static QString keyMove(Rules rules, const Review& review);
    // "?", "??" or nothing.
    [[nodiscard]] static QString badge(const ReviewedMove& move);
    // Who stood better after the move, which is what the graph shows.
    [[nodiscard]] static QString standing(const ReviewedMove& move);
    [[nodiscard]] static QString summary(const Review& review, Mark mark);
    // How a move that was tried compares with the game's own.
    [[nodiscard]] static QString trial(Rules rules, const ReviewedMove& tried,
                                       const ReviewedMove& played, bool moreMistakes);

private:
    [[nodiscard]] static QString judgement(const ReviewedMove& move);
    [[nodiscard]] static QString hintWhenLost(Rules rules, const Hint& hint);
};

} // namespace tictactoe
