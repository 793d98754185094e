#pragma once

#include "app/speech/annotations.h"
#include "core/study/study.h"

#include <QCoreApplication>

namespace tictactoe {

// Sentences about the tree of moves, and about what its author has put on the board.
class StudyText {
    Q_DECLARE_TR_FUNCTIONS(StudyText)

public:
    // "3. X: h8", or what a set-up changes.
    [[nodiscard]] static QString move(const GameTree& tree, NodeId id);
    // The move that is shown, and its place among the variations.
    [[nodiscard]] static QString node(const Study& study);
    [[nodiscard]] static QString comment(const Study& study);
    // What the record says of the move that is shown, if anything.
    [[nodiscard]] static QString judgement(const Study& study);

    [[nodiscard]] static QString sign(Sign sign);
    // The continuations with their labels, and then whatever else is on the board. Empty if
    // there is nothing. Of each kind it names no more than `most`.
    [[nodiscard]] static QString markup(Rules rules, const Markup& markup,
                                        const std::vector<Continuation>& continuations, int most);
    static void noteMarkup(Annotations& notes, Rules rules, const Markup& markup);
    static void noteContinuations(Annotations& notes, const GameTree& tree,
                                  const std::vector<Continuation>& continuations);

private:
    [[nodiscard]] static QString setUp(const GameTree& tree, NodeId id);
    [[nodiscard]] static QString some(QStringList items, int most);
};

} // namespace tictactoe
