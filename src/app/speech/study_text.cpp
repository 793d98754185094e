#include "app/speech/study_text.h"

#include "app/speech/names.h"
#include "core/formats/renlib.h"
#include "core/study/set_up.h"

#include <algorithm>

namespace tictactoe {

QString StudyText::setUp(const GameTree& tree, NodeId id) {
    constexpr int mostNamed = 8;
    QStringList changes;
    for (const SetUpMark& mark : imageOf(tree.note(id).setUp, tree.view(), tree.rules())) {
        changes << Names::place(tree.rules(), mark.cell) + ' ' + Names::content(mark.content);
    }
    return tr("Set-up: %1").arg(some(changes, mostNamed));
}

QString StudyText::move(const GameTree& tree, NodeId id) {
    const GameTree::Node node = tree[id];
    return node.isSetUp ? setUp(tree, id)
                        : Names::numberedMove(tree.rules(), node.number, node.mover, node.move);
}

QString StudyText::judgement(const Study& study) {
    const std::string_view badge = judgementOf(study.tree().properties(study.current()));
    const std::map<std::string_view, QString> words = {
        {"?", tr("Marked as a mistake.")},   {"??", tr("Marked as a blunder.")},
        {"!", tr("Marked as a good move.")}, {"!!", tr("Marked as a very good move.")},
        {"?!", tr("Marked as doubtful.")},   {"!?", tr("Marked as interesting.")}};
    return badge.empty() ? QString() : words.at(badge);
}

QString StudyText::node(const Study& study) {
    if (study.current() == GameTree::root) {
        return tr("The start of the game.");
    }
    const GameTree& tree = study.tree();
    const std::vector<NodeId> siblings = tree[tree[study.current()].parent].children.list();
    const auto place = std::ranges::find(siblings, study.current());
    return paragraph(
        {move(tree, study.current()) + '.',
         siblings.size() > 1
             ? tr("Line %1 of %2.").arg(place - siblings.begin() + 1).arg(siblings.size())
             : ""});
}

QString StudyText::sign(Sign sign) {
    return QStringList{tr("triangle"), tr("square"), tr("circle"), tr("cross")}.at(
        static_cast<int>(sign));
}

QString StudyText::some(QStringList items, int most) {
    const int more = static_cast<int>(items.size()) - most;
    if (more > 0) {
        items.resize(most);
        items << tr("and %n more", nullptr, more);
    }
    return items.join("; ");
}

QString StudyText::markup(Rules rules, const Markup& markup,
                          const std::vector<Continuation>& continuations, int most) {
    std::map<Cell, std::string> labels = markup.labels;
    const auto labelled = [&](Cell cell, const std::string& label) {
        return Names::place(rules, cell) + ", " + tr("label %1").arg(oneLine(label, 24));
    };
    QStringList moves;
    for (const Continuation& next : continuations) {
        const auto label = labels.extract(next.cell);
        moves << (label ? labelled(next.cell, label.mapped()) : Names::place(rules, next.cell));
    }
    QStringList drawn;
    for (const auto& [cell, label] : labels) {
        drawn << labelled(cell, label);
    }
    for (const auto& [cell, kind] : markup.signs) {
        drawn << Names::place(rules, cell) + ", " + sign(kind);
    }
    for (const Arrow& arrow : markup.arrows) {
        drawn << Names::place(rules, arrow.from) + ", " +
                     tr("start of an arrow to %1").arg(Names::place(rules, arrow.to));
    }
    return paragraph(
        {moves.isEmpty() ? QString() : tr("Continuations: %1.").arg(some(moves, most)),
         drawn.isEmpty() ? QString() : tr("On the board: %1.").arg(some(drawn, most))});
}

void StudyText::noteMarkup(Annotations& notes, Rules rules, const Markup& markup) {
    for (const auto& [cell, label] : markup.labels) {
        notes[cell].letters = oneLine(label, 24);
        notes[cell].spoken << tr("label %1").arg(notes[cell].letters);
    }
    for (const auto& [cell, kind] : markup.signs) {
        notes[cell].sign = kind;
        notes[cell].spoken << sign(kind);
    }
    for (const Arrow& arrow : markup.arrows) {
        notes[arrow.from].spoken
            << tr("start of an arrow to %1").arg(Names::place(rules, arrow.to));
        notes[arrow.to].spoken
            << tr("tip of an arrow from %1").arg(Names::place(rules, arrow.from));
    }
}

void StudyText::noteContinuations(Annotations& notes, const GameTree& tree,
                                  const std::vector<Continuation>& continuations) {
    for (const auto& [cell, result] : continuations) {
        CellNote& note = notes[cell];
        note.isContinuation = true;
        note.isHighlighted =
            std::ranges::count(tree.properties(result.node), record::renlib::markProperty,
                               &SgfProperty::name) > 0;
        note.spoken << (note.isHighlighted ? tr("important continuation") : tr("continuation"));
    }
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
