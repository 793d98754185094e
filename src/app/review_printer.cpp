#include "app/review_printer.h"

#include "app/game_files.h"
#include "app/text/coach_text.h"

#include <QTextStream>

namespace tictactoe {

int printReview(const QString& path, QTextStream& out, QTextStream& errors) {
    const LoadedGame loaded = GameFiles::read(path);
    if (!loaded.notice.isEmpty()) {
        errors << loaded.notice << Qt::endl;
    }
    if (!loaded.game) {
        return 1;
    }
    out << CoachText::gameFacts(*loaded.game).join('\n') << Qt::endl;
    const Review review = reviewGame(*loaded.game).value_or(Review());
    for (int index = 0; index < std::ssize(review.moves); ++index) {
        out << CoachText::reviewedMove(review, index) << '\n';
    }
    out << CoachText::keyMove(review) << Qt::endl;
    return 0;
}

} // namespace tictactoe
