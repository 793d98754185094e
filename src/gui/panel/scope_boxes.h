#pragma once

#include "app/library/game_finder.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace tictactoe {

class ChoiceBox;

// The combo boxes for the collection and the rule, which the list and the explorer share.
class ScopeBoxes {
    Q_DECLARE_TR_FUNCTIONS(ScopeBoxes)

public:
    static void fill(ChoiceBox& collection, ChoiceBox& rule, const GameScope& scope,
                     const std::vector<GameCollection>& collections);
    [[nodiscard]] static qint64 collectionAt(int index,
                                             const std::vector<GameCollection>& collections);
    [[nodiscard]] static std::optional<Rule> ruleAt(int index);

    // "Club league, Renju, Ann (X)".
    [[nodiscard]] static QString summary(const GameScope& scope,
                                         const std::vector<GameCollection>& collections);
    // In a dialog, with the player and the side.
    static void ask(QWidget& parent, const GameScope& scope,
                    const std::vector<GameCollection>& collections,
                    const std::function<void(const GameScope&)>& chosen);

private:
    [[nodiscard]] static QStringList
    collectionNames(const std::vector<GameCollection>& collections);
};

} // namespace tictactoe
