#include "app/speech/study_text.h"

#include "app/speech/names.h"

#include <algorithm>

namespace tictactoe {

QString StudyText::node(const Match& match) {
    if (match.current() == GameTree::root) {
        return tr("The start of the game.");
    }
    const GameTree::Node& shown = match.tree()[match.current()];
    const std::vector<NodeId>& siblings = match.tree()[shown.parent].children;
    const auto place = std::find(siblings.begin(), siblings.end(), match.current());
    return paragraph(
        {Names::numberedMove(match.rules(), shown.number, shown.mover, shown.move) + '.',
         siblings.size() > 1
             ? tr("Line %1 of %2.").arg(place - siblings.begin() + 1).arg(siblings.size())
             : ""});
}

QString StudyText::comment(const Match& match) {
    const QString words = oneLine(match.tree()[match.current()].comment, 600);
    if (words.isEmpty()) {
        return {};
    }
    // Without a full stop it would run into the next sentence.
    return tr("Comment: %1").arg(words.back().isLetterOrNumber() ? words + '.' : words);
}

QString StudyText::edit(const Match& match, TreeEdit what, bool done) {
    if (what == TreeEdit::Promote) {
        return done ? tr("This is now the main line.") : tr("This is the main line already.");
    }
    if (what == TreeEdit::Restore) {
        return paragraph({tr("The variations are as they were."), node(match)});
    }
    if (done) {
        return paragraph({tr("The variation is deleted. Undo brings it back."), node(match)});
    }
    return match.current() == GameTree::root ? tr("Choose the first move to delete.")
                                             : tr("The moves that were really played stay.");
}

} // namespace tictactoe
