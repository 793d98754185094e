#pragma once

#include "app/annotations.h"
#include "core/coach/hint.h"
#include "core/coach/review.h"

#include <QCoreApplication>

namespace tictactoe {

// The coach's facts as sentences.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    [[nodiscard]] static QString hint(Rules rules, const Hint& hint);
    static void noteHint(Annotations& notes, Cell cell);

    [[nodiscard]] static QString analysis(const Analysis& analysis);
    static void noteAnalysis(Annotations& notes, const Analysis& analysis);

    // Both sides', the side to move first.
    [[nodiscard]] static QString threats(const Board& board);
    static void noteThreats(Annotations& notes, const Board& board);

    // Three lines: the board, the number of moves and the result.
    [[nodiscard]] static QStringList gameFacts(const Game& game);
    // "3. X: row 1, column 3. It loses the game. Better was row 2, column 2."
    [[nodiscard]] static QString reviewedMove(const Review& review, int index);
    [[nodiscard]] static QString keyMove(const Review& review);
    // Who stood better after the move, which is what the graph shows.
    [[nodiscard]] static QString standing(const ReviewedMove& move);

private:
    [[nodiscard]] static QString value(const Outlook& outlook);
    [[nodiscard]] static QString judgement(const ReviewedMove& move);
};

} // namespace tictactoe
