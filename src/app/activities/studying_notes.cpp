#include "app/activities/studying.h"
#include "app/library/search_text.h"
#include "app/speech/explorer_text.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "app/speech/study_text.h"
#include "core/rules/legality.h"
#include "core/rules/positions.h"
#include "core/rules/variant.h"

#include <algorithm>

// What a study has beside its moves: transpositions, letters and signs, comments and details.
namespace tictactoe {
namespace {

using MarkKind = action::MarkCell::What;

std::string firstFreeLetter(const Markup& markup) {
    std::string letter = "A";
    while (letter < "Z" && std::ranges::any_of(markup.labels, [&](const auto& label) {
               return label.second == letter;
           })) {
        ++letter.front();
    }
    return letter;
}

// A sign or an arrow that is there already is taken off.
Markup withMark(Markup markup, const action::MarkCell& mark, Cell arrowStart) {
    const Cell cell = mark.cell;
    switch (mark.what) {
    case MarkKind::NextLetter:
    case MarkKind::Text:
        markup.labels.erase(cell);
        if (const std::string text = mark.what == MarkKind::Text
                                         ? mark.text.simplified().toStdString()
                                         : firstFreeLetter(markup);
            !text.empty()) {
            markup.labels[cell] = text;
        }
        break;
    case MarkKind::ArrowEnd:
        if (cell != arrowStart && markup.arrows.erase({arrowStart, cell}) == 0) {
            markup.arrows.insert({arrowStart, cell});
        }
        break;
    case MarkKind::Nothing:
        markup.labels.erase(cell);
        markup.signs.erase(cell);
        std::erase_if(markup.arrows,
                      [&](const Arrow& arrow) { return arrow.from == cell || arrow.to == cell; });
        break;
    case MarkKind::NothingAnywhere:
        return {};
    default:
        if (const auto old = markup.signs.extract(cell);
            !old || old.mapped() != static_cast<Sign>(mark.what)) {
            markup.signs[cell] = static_cast<Sign>(mark.what);
        }
    }
    return markup;
}

} // namespace

// A game that was played here keeps its own order of moves, and on 3×3 nearly every move mirrors
// another.
bool Studying::recognisesPositions() const {
    return match_.isStudy() && play().isStudying() && !match_.rules().isClassic() &&
           context_.reviewer.view() == Reviewer::View::Hidden;
}

std::vector<Continuation> Studying::continuations() const {
    if (recognisesPositions()) {
        return continuationsOf(match_.tree(), study().current(), match_.board());
    }
    std::vector<Continuation> own;
    const GameTree::Children children = match_.tree()[study().current()].children;
    const bool areShown = play().isStudying() && children.areSeveral() && course() == nullptr &&
                          context_.reviewer.view() == Reviewer::View::Hidden;
    for (const NodeId child : children) {
        if (const std::optional<Cell> move = match_.tree()[child].move; move && areShown) {
            own.push_back({*move, {child}});
        }
    }
    return own;
}

QString Studying::notesInWords() const {
    constexpr int mostReadUnasked = 5;
    const Markup markup = markupAt(match_.tree(), study().current());
    std::vector<Continuation> next = continuations();
    // The next move of a plain game is a step away.
    if (next.size() == 1 && !markup.labels.contains(next.front().cell) &&
        next.front().result.node == study().next()) {
        next.clear();
    }
    return paragraph({StudyText::comment(study()),
                      StudyText::markup(match_.rules(), markup, next, mostReadUnasked)});
}

void Studying::addNotes(Overlay& overlay) const {
    const Markup markup = markupAt(match_.tree(), study().current());
    StudyText::noteContinuations(overlay.notes, match_.tree(), continuations());
    StudyText::noteMarkup(overlay.notes, match_.rules(), markup);
    overlay.arrows = markup.arrows;
    if (const Exploration* explored = context_.finder.explorationOf(match_.board());
        explored != nullptr && context_.finder.query().position) {
        ExplorerText::note(overlay.notes, *explored);
    }
    if (arrowStart_) {
        overlay.notes[*arrowStart_].isLit = true;
        overlay.isInviting = false;
    }
}

std::optional<Action> Studying::meaningForMarkup(const Action& action) const {
    if (const auto* chosen = std::get_if<action::ChooseCell>(&action);
        chosen != nullptr && arrowStart_) {
        return action::MarkCell{chosen->cell, action::MarkCell::What::ArrowEnd};
    }
    if (verbOf(action) == Verb::Back && arrowStart_) {
        return Verb::DropArrow;
    }
    if (const auto* cleared = std::get_if<action::ClearCell>(&action);
        cleared != nullptr && play().isStudying()) {
        return action::MarkCell{cleared->cell, action::MarkCell::What::Nothing};
    }
    return std::nullopt;
}

std::optional<QString> Studying::objectionToNotes(const Action& action) const {
    const std::optional<Verb> verb = verbOf(action);
    const bool turns = verb == Verb::Turn || verb == Verb::Mirror;
    if (verb == Verb::SwitchExplorer && !canBeExplored(match_.rules())) {
        return tr("In this game the order of the moves matters, so it has no explorer.");
    }
    if (turns && (play().isLive() || course() != nullptr || orderMatters(match_.rules()))) {
        return tr("This game cannot be turned or mirrored now.");
    }
    if (course() != nullptr && (std::holds_alternative<action::SetDetails>(action) ||
                                std::holds_alternative<action::MarkCell>(action))) {
        return tr("A lesson or a puzzle cannot be changed.");
    }
    if (verb == Verb::FindNext && wantedWords_.isEmpty()) {
        return tr("Search for some words first.");
    }
    return std::nullopt;
}

bool Studying::performOnNotes(const Action& action) {
    const std::optional<Verb> verb = verbOf(action);
    if (const auto* mark = std::get_if<action::MarkCell>(&action)) {
        markCell(*mark);
    } else if (const auto* line = std::get_if<action::AddLine>(&action)) {
        addLine(line->moves);
    } else if (const auto* setUp = std::get_if<action::AddSetUp>(&action)) {
        match_.play.study().setUp(setUp->position);
    } else if (const auto* details = std::get_if<action::SetDetails>(&action)) {
        setDetails(details->details);
    } else if (const auto* judged = std::get_if<action::Judge>(&action)) {
        judge(*judged);
    } else if (const auto* find = std::get_if<action::FindComment>(&action);
               find != nullptr || verb == Verb::FindNext) {
        wantedWords_ = find != nullptr ? find->words.simplified() : wantedWords_;
        findComment();
    } else if (verb == Verb::Turn || verb == Verb::Mirror) {
        match_.play.study().turn(verb == Verb::Turn ? quarterTurnClockwise : leftToRight);
        arrive(paragraph({verb == Verb::Turn ? tr("The position is turned to the right.")
                                             : tr("The position is mirrored."),
                          StudyText::node(study())}));
    } else if (verb == Verb::CrossBack) {
        match_.play.study().crossBack();
        arrive({});
    } else if (verb == Verb::DropArrow) {
        arrowStart_.reset();
        context_.events.say(tr("No arrow is drawn."));
    } else if (verb == Verb::ReadMarkup) {
        const QString words =
            StudyText::markup(match_.rules(), markupAt(match_.tree(), study().current()),
                              continuations(), match_.rules().cellCount());
        context_.events.say(words.isEmpty() ? tr("There is no continuation, letter or sign here.")
                                            : words);
    } else {
        return false;
    }
    return true;
}

bool Studying::crossOver(Cell cell) {
    const bool isNew = recognisesPositions() && !match_.tree().child(study().current(), cell);
    const std::optional<Twin> twin =
        isNew ? findPosition(match_.tree(), boardAfter(match_.board(), cell)) : std::nullopt;
    if (!twin) {
        return false;
    }
    const Mark mark = match_.board().toMove();
    match_.play.study().crossTo(*twin);
    settle();
    context_.events.add(
        {.kind = Event::Kind::Moved,
         .words = paragraph({Sentences::move(match_.rules(), cell, mark),
                             twin->turn == Symmetry()
                                 ? tr("The study has this position after another order of moves.")
                                 : tr("The study has this position turned or mirrored."),
                             notesInWords(), remarkAfterMove(false)}),
         .sound = mark == Mark::X ? Sound::MarkX : Sound::MarkO,
         .cell = cell});
    return true;
}

void Studying::markCell(const action::MarkCell& mark) {
    const Rules rules = match_.rules();
    const Cell start = std::exchange(arrowStart_, std::nullopt).value_or(mark.cell);
    if (!rules.contains(mark.cell)) {
        return;
    }
    if (mark.what == MarkKind::ArrowStart) {
        arrowStart_ = mark.cell;
        context_.events.say(tr("Now choose the cell that the arrow points to, or press Escape."));
        return;
    }
    const NodeId node = study().current();
    const Markup before = markupAt(match_.tree(), node);
    const Markup after = withMark(before, mark, start);
    if (after != before) {
        match_.play.study().mark([&](GameTree& tree) { setMarkup(tree, node, after); });
        altered_ = true;
    }
    Annotations notes;
    StudyText::noteMarkup(notes, rules, after);
    const QStringList& held = notes[mark.cell].spoken;
    context_.events.say(
        mark.what == MarkKind::NothingAnywhere
            ? tr("Every letter, sign and arrow is taken off. Undo brings them back.")
            : Names::coordinates(rules, mark.cell) + ": " +
                  (held.isEmpty() ? tr("no letter or sign") : held.join(", ")) + '.');
}

void Studying::addLine(const std::vector<Cell>& moves) {
    Study& edited = match_.play.study();
    const NodeId from = edited.current();
    int added = 0;
    for (; added < std::ssize(moves) && !edited.game().outcome() &&
           isLegal(edited.game().board(), moves[added]);
         ++added) {
        edited.play(moves[added]);
    }
    edited.goTo(from);
    altered_ = true;
    context_.coach.setPreview({});
    context_.events.say(
        tr("A line of %n move(s) is added. Step forward to see it.", nullptr, added));
}

void Studying::setDetails(const GameDetails& details) {
    const Rules before = match_.rules();
    match_.setDetails(details);
    altered_ = true;
    if (match_.rules() != before) {
        settle();
    }
    context_.events.say(paragraph(
        {tr("The details are changed."), match_.rules() != before ? title() + '.' : QString()}));
}

void Studying::findComment() {
    const GameTree& tree = match_.tree();
    const std::string wanted = searchable(wantedWords_);
    // The root follows the last node, so the search goes round once.
    NodeId node = study().current();
    do {
        node = tree.nextInOrder(node);
        if (const std::string& comment = tree.note(node).comment;
            !comment.empty() && searchable(comment).find(wanted) != std::string::npos) {
            match_.play.study().goTo(node);
            arrive({});
            return;
        }
    } while (node != study().current());
    context_.events.say(tr("No comment holds \"%1\".").arg(wantedWords_));
}

// An author's own judgement stays. Reviewing a file is no reason to store it.
void Studying::judge(const action::Judge& judged) {
    Study& edited = match_.play.study();
    const bool wasEdited = edited.isEdited();
    for (const auto& [node, badge] : judged.moves) {
        if (node < match_.tree().idLimit() && judgementOf(match_.tree().properties(node)).empty()) {
            edited.setProperties(node, withJudgement(match_.tree().properties(node), badge));
            altered_ = true;
        }
    }
    edited.setEdited(match_.archived ? edited.isEdited() : wasEdited);
}

} // namespace tictactoe
