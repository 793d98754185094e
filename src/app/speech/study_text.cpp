#include "app/speech/study_text.h"

#include "app/speech/names.h"

#include <algorithm>

namespace tictactoe {

QString StudyText::node(const Study& study) {
    if (study.current() == GameTree::root) {
        return tr("The start of the game.");
    }
    const GameTree::Node& shown = study.tree()[study.current()];
    const std::vector<NodeId> siblings = study.tree()[shown.parent].children.list();
    const auto place = std::ranges::find(siblings, study.current());
    return paragraph(
        {Names::numberedMove(study.tree().rules(), shown.number, shown.mover, shown.move) + '.',
         siblings.size() > 1
             ? tr("Line %1 of %2.").arg(place - siblings.begin() + 1).arg(siblings.size())
             : ""});
}

QString StudyText::comment(const Study& study) {
    const QString words = oneLine(study.tree()[study.current()].comment, 600);
    if (words.isEmpty()) {
        return {};
    }
    // Without a full stop it would run into the next sentence.
    return tr("Comment: %1").arg(words.back().isLetterOrNumber() ? words + '.' : words);
}

} // namespace tictactoe
