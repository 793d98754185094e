#include "gui/panel/scope_boxes.h"

#include "app/speech/names.h"
#include "core/rules/variant.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/pop_ups.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>

namespace tictactoe {
namespace {

// All games and the player's own come before the named collections.
constexpr int unnamedCollections = 2;

int placeOfCollection(qint64 id, const std::vector<GameCollection>& collections) {
    const auto named = std::ranges::find(collections, id, &GameCollection::id);
    return named != collections.end()
               ? unnamedCollections + static_cast<int>(named - collections.begin())
               : static_cast<int>(id == GameScope::ownGames);
}

} // namespace

QStringList ScopeBoxes::collectionNames(const std::vector<GameCollection>& collections) {
    QStringList names = {tr("All games"), tr("My own games")};
    for (const GameCollection& collection : collections) {
        names << oneLine(collection.name.toStdString(), 40);
    }
    return names;
}

void ScopeBoxes::fill(ChoiceBox& collection, ChoiceBox& rule, const GameScope& scope,
                      const std::vector<GameCollection>& collections) {
    collection.fill(tr("Collection"), collectionNames(collections),
                    placeOfCollection(scope.collection, collections));
    QStringList rules = {tr("Any rule")};
    int current = 0;
    for (const Rule one : choosableRules()) {
        current = one == scope.rule ? static_cast<int>(rules.size()) : current;
        rules << Names::rule(one);
    }
    rule.fill(tr("Rule"), rules, current);
}

qint64 ScopeBoxes::collectionAt(int index, const std::vector<GameCollection>& collections) {
    if (index < unnamedCollections) {
        return index == 0 ? GameScope::everyCollection : GameScope::ownGames;
    }
    return collections.at(index - unnamedCollections).id;
}

std::optional<Rule> ScopeBoxes::ruleAt(int index) {
    return index == 0 ? std::nullopt : std::optional(choosableRules().at(index - 1));
}

QString ScopeBoxes::summary(const GameScope& scope,
                            const std::vector<GameCollection>& collections) {
    QStringList parts = {
        collectionNames(collections).at(placeOfCollection(scope.collection, collections)),
        scope.rule ? Names::rule(*scope.rule) : QString(), oneLine(scope.player.toStdString(), 24),
        scope.side ? Names::side(*scope.side) : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
}

void ScopeBoxes::ask(QWidget& parent, const GameScope& scope,
                     const std::vector<GameCollection>& collections,
                     const std::function<void(const GameScope&)>& chosen) {
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(tr("The games to explore"));
    auto* player = new QLineEdit(scope.player, dialog);
    player->setObjectName("player");
    player->setPlaceholderText(tr("Any player"));
    player->setTextMargins(4, 4, 4, 4);
    auto* side = new ChoiceBox("scopeSide", dialog);
    side->fill(tr("That player's side, or else yours"),
               {tr("Either side"), Names::side(Mark::X), Names::side(Mark::O)},
               scope.side ? static_cast<int>(*scope.side) + 1 : 0);
    auto* collection = new ChoiceBox("scopeCollection", dialog);
    auto* rule = new ChoiceBox("scopeRule", dialog);
    fill(*collection, *rule, scope, collections);
    auto* layout = new QFormLayout(dialog);
    layout->addRow(tr("Player"), player);
    for (ChoiceBox* box : {side, collection, rule}) {
        layout->addRow(box);
        QObject::connect(
            box, &ChoiceBox::chosen, dialog,
            [dialog](int /*index*/, const QString& spoken) { announce(*dialog, spoken); });
    }
    layout->addRow(okAndCancel(dialog));
    QObject::connect(dialog, &QDialog::accepted, &parent, [=] {
        const int mark = side->box().currentIndex() - 1;
        chosen({collectionAt(collection->box().currentIndex(), collections),
                ruleAt(rule->box().currentIndex()), player->text().simplified(),
                mark < 0 ? std::nullopt : std::optional(static_cast<Mark>(mark))});
    });
    resizeInLines(*dialog, 26, 1);
    present(dialog);
}

} // namespace tictactoe
