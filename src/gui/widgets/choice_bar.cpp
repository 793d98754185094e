#include "gui/widgets/choice_bar.h"

#include "app/text/names.h"
#include "ui_choice_bar.h"

#include <QEvent>
#include <QScopedValueRollback>

namespace tictactoe {
namespace {

// The list of difficulties is Opponent without its first entry, Human.
constexpr int firstDifficulty = 1;

void fillBox(QComboBox& box, const QStringList& items, int current) {
    for (int index = 0; index < items.size(); ++index) {
        if (index == box.count()) {
            box.addItem(items[index]);
        } else if (box.itemText(index) != items[index]) {
            // Not set from the start, because it builds the whole pop-up list.
            box.setSizeAdjustPolicy(QComboBox::AdjustToContents);
            box.setItemText(index, items[index]);
        }
    }
    box.setCurrentIndex(current);
    // With a label for its name, a combo box has only its description to give Orca its value.
    if (box.accessibleDescription() != box.currentText()) {
        box.setAccessibleDescription(box.currentText());
    }
}

} // namespace

ChoiceBar::ChoiceBar(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ChoiceBar>()) {
    ui_->setupUi(this);
    for (QLabel* label : findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        auto* box = qobject_cast<QComboBox*>(label->buddy());
        connect(box, &QComboBox::currentIndexChanged, this, [this, label, box] {
            if (!updating_) {
                emit chosen(selection(), label->text() + ": " + box->currentText() + '.');
            }
        });
    }
}

ChoiceBar::~ChoiceBar() = default;

void ChoiceBar::setChoices(const Choices& choices) {
    const QScopedValueRollback guard(updating_, true);
    choices_ = choices;
    QStringList difficulties;
    for (std::size_t index = firstDifficulty; index < allOpponents.size(); ++index) {
        difficulties << Names::difficulty(allOpponents.at(index), choices);
    }
    fillBox(*ui_->mode, {tr("Against the computer"), Names::opponent(Opponent::Human)},
            choices.twoPlayers ? 1 : 0);
    fillBox(*ui_->difficulty, difficulties, static_cast<int>(choices.difficulty) - firstDifficulty);
    fillBox(*ui_->side, {tr("X (you start)"), tr("O (the computer starts)")},
            static_cast<int>(choices.side));
    ui_->difficulty->setEnabled(!choices.twoPlayers);
    ui_->side->setEnabled(!choices.twoPlayers);

    const bool hasLevels = choices.matchup().rival.strength != 0;
    if (hasLevels) {
        QStringList levels;
        for (int level = minStrength; level <= maxStrength; ++level) {
            levels << QString::number(level);
        }
        fillBox(*ui_->strength, levels, choices.strength - minStrength);
    }
    ui_->strength->setVisible(hasLevels);
    ui_->strengthLabel->setVisible(hasLevels);
}

void ChoiceBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        ui_->retranslateUi(this);
        setChoices(choices_);
    }
    QWidget::changeEvent(event);
}

Choices ChoiceBar::selection() const {
    Choices choices = choices_;
    choices.twoPlayers = ui_->mode->currentIndex() == 1;
    choices.difficulty = static_cast<Opponent>(ui_->difficulty->currentIndex() + firstDifficulty);
    choices.side = static_cast<Mark>(ui_->side->currentIndex());
    if (!ui_->strength->isHidden()) {
        choices.strength = ui_->strength->currentIndex() + minStrength;
    }
    return choices;
}

} // namespace tictactoe
