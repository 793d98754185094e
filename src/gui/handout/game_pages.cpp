#include "gui/handout/game_pages.h"

#include "app/speech/ending_text.h"
#include "app/speech/names.h"
#include "core/formats/markup.h"
#include "gui/handout/diagram_drawing.h"
#include "gui/handout/move_notation.h"
#include "gui/handout/page_flow.h"

#include <QCoreApplication>

#include <string>
#include <utility>

namespace tictactoe {
namespace {

class GamePages {
    Q_DECLARE_TR_FUNCTIONS(GamePages)

public:
    GamePages(const GameTree& tree, bool cropsToMarks) : tree_(tree), cropsToMarks_(cropsToMarks) {}

    std::vector<Drawing> layOut(const QString& title) {
        flow_.addTitle(title);
        flow_.addText(details());
        flow_.addText(MoveNotation::key(tree_.rules()), PageFlow::Style::Small);
        NodeId node = GameTree::root;
        addNode(node);
        while (!tree_[node].children.empty() && !isFull()) {
            node = tree_.firstChild(node);
            addNode(node);
        }
        addMoves();
        if (!tree_[node].children.empty()) {
            flow_.addText(tr("The game goes on, but a handout has no room for more of it."));
        } else if (tree_.info.result) {
            const QString reason = EndingText::reason(tree_.gameAt(node), *tree_.info.result);
            flow_.addText(reason.isEmpty() ? Names::outcome(tree_.info.result->outcome) + '.'
                                           : reason,
                          PageFlow::Style::Bold);
        }
        if (hasVariations_) {
            flow_.addText(tr("Variations are given in brief: only their first moves, and without "
                             "their own branches."),
                          PageFlow::Style::Small);
        }
        return flow_.finish();
    }

    static QString players(const GameInfo& info) {
        return info.names[0].empty() || info.names[1].empty()
                   ? QString()
                   : tr("%1 against %2").arg(oneLine(info.names[0]), oneLine(info.names[1]));
    }

private:
    static constexpr int mostPages = 40;
    // In all diagrams together, as each on the largest board can have thousands.
    static constexpr int mostMarks = 40'000;
    static constexpr int movesInAParagraph = 200;
    static constexpr int longestComment = 4000;
    static constexpr int mostVariations = 6;
    static constexpr int longestVariation = 10;

    [[nodiscard]] bool isFull() const {
        return flow_.pageCount() >= mostPages || marksDrawn_ >= mostMarks;
    }

    [[nodiscard]] QString details() const {
        const GameInfo& info = tree_.info;
        QStringList lines;
        const auto add = [&](const QString& line, const QString& value) {
            if (!value.isEmpty()) {
                lines << line.arg(value);
            }
        };
        add(Names::side(Mark::X) + ": %1", oneLine(info.names[0], 100));
        add(Names::side(Mark::O) + ": %1", oneLine(info.names[1], 100));
        add(tr("Event: %1"), oneLine(info.event(), 200));
        add(tr("Date: %1"), oneLine(info.date));
        add(tr("Result: %1"), info.result ? Names::outcome(info.result->outcome) : QString());
        add(tr("Board: %1"), Names::board(tree_.rules()));
        add(tr("Rule: %1"), tree_.rules().rule() == Rule::Freestyle && !tree_.rules().isClassic()
                                ? Names::rule(Rule::Freestyle)
                                : QString());
        return lines.join('\n');
    }

    void addNode(NodeId id) {
        const GameTree::Node node = tree_[id];
        const bool isPosition = id == GameTree::root || node.isSetUp;
        if (isPosition) {
            addMoves();
            firstUnshown_ = 1;
        } else {
            moves_ << MoveNotation::of(tree_, id);
        }
        if (moves_.size() >= movesInAParagraph) {
            addMoves();
        }
        // The position before a set-up would otherwise never be seen.
        const bool endsPosition = node.children.empty() || tree_[node.children.front()].isSetUp;
        const bool hasMarks = id != GameTree::root || tree_.start().moveCount() > 0;
        const bool isWorthSeeing = isPosition || endsPosition || !node.comment.empty();
        if ((hasMarks && isWorthSeeing) || markupAt(tree_, id) != Markup()) {
            addDiagram(id);
        }
        if (!node.comment.empty()) {
            flow_.addText(commentOf(node.comment));
        }
        if (id != GameTree::root) {
            addVariations(id);
        }
    }

    static QString commentOf(const std::string& comment) {
        const QString text =
            QString::fromStdString(comment.substr(0, std::size_t{4} * longestComment + 4))
                .trimmed();
        return text.size() <= longestComment ? text
                                             : text.left(longestComment) + "…\n" +
                                                   tr("The rest of this comment is left out.");
    }

    void addMoves() { flow_.addText(std::exchange(moves_, {}).join("  "), PageFlow::Style::Bold); }

    // It numbers the moves since the diagram before.
    void addDiagram(NodeId id) {
        addMoves();
        const int number = tree_[id].number;
        Diagram diagram = Diagram::of(tree_, id, {firstUnshown_});
        if (cropsToMarks_) {
            diagram.crop = Crop::around(diagram.cellsInUse(), tree_.rules());
        }
        const QString words = number == 0
                                  ? tr("To move: %1").arg(Names::mark(diagram.board.toMove()))
                                  : tr("After move %1").arg(number);
        flow_.addDiagram(drawingOf(diagram, DiagramMedium::Paper), words, 2);
        firstUnshown_ = number + 1;
        marksDrawn_ += static_cast<int>(diagram.cellsInUse().size());
    }

    void addVariations(NodeId mainMove) {
        int count = 0;
        for (NodeId id = tree_.nextSibling(mainMove); id != GameTree::none;
             id = tree_.nextSibling(id)) {
            addMoves();
            hasVariations_ = true;
            if (++count <= mostVariations) {
                flow_.addText(variation(id), PageFlow::Style::Small);
            }
        }
        if (count > mostVariations) {
            flow_.addText(
                tr("Further variations that are left out: %1.").arg(count - mostVariations),
                PageFlow::Style::Small);
        }
    }

    [[nodiscard]] QString variation(NodeId id) const {
        if (tree_[id].isSetUp) {
            return tr("A variation that sets up another position is left out.");
        }
        QStringList parts;
        for (int length = 0; id != GameTree::none; id = tree_.firstChild(id)) {
            if (++length > longestVariation || tree_[id].isSetUp) {
                parts << "…";
                break;
            }
            parts << MoveNotation::of(tree_, id);
            if (const QString comment = oneLine(tree_[id].comment, 200); !comment.isEmpty()) {
                parts << '(' + comment + ')';
            }
        }
        return tr("Instead: %1").arg(parts.join("  "));
    }

    const GameTree& tree_;
    bool cropsToMarks_;
    PageFlow flow_;
    // Those that are not written yet.
    QStringList moves_;
    int firstUnshown_ = 1;
    int marksDrawn_ = 0;
    bool hasVariations_ = false;
};

} // namespace

QString titleOfGame(const GameTree& tree) {
    const QString title = oneLine(tree.info.title, 150);
    const QString players = GamePages::players(tree.info);
    return !title.isEmpty() ? title : (!players.isEmpty() ? players : Names::board(tree.rules()));
}

std::vector<Drawing> pagesOfGame(const GameTree& tree, const QString& title, bool cropsToMarks) {
    return GamePages(tree, cropsToMarks).layOut(title);
}

} // namespace tictactoe
