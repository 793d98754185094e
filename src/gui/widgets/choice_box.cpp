#include "gui/widgets/choice_box.h"

#include "gui/widgets/spoken_names.h"

#include <QComboBox>
#include <QLabel>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace tictactoe {

ChoiceBox::ChoiceBox(const char* name, QWidget* parent)
    : QWidget(parent), label_(new QLabel(this)), box_(new QComboBox(this)) {
    box_->setObjectName(name);
    label_->setTextFormat(Qt::PlainText);
    label_->setIndent(2);
    label_->setBuddy(box_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(label_);
    layout->addWidget(box_);
    connect(box_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (!filling_) {
            describe();
            emit chosen(index, readersSpeakStates && box_->hasFocus()
                                   ? QString()
                                   : label_->text() + ": " + box_->currentText() + '.');
        }
    });
}

void ChoiceBox::fill(const QString& label, const QStringList& items, int current) {
    const QScopedValueRollback guard(filling_, true);
    label_->setText(label);
    const bool first = box_->count() == 0;
    for (int index = 0; index < items.size(); ++index) {
        if (!first && box_->itemText(index) != items[index]) {
            // Not set from the start, because it builds the whole pop-up list.
            box_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        }
        if (index == box_->count()) {
            box_->addItem(items[index]);
        } else if (box_->itemText(index) != items[index]) {
            box_->setItemText(index, items[index]);
        }
    }
    while (box_->count() > items.size()) {
        box_->removeItem(box_->count() - 1);
    }
    box_->setCurrentIndex(current);
    describe();
}

QString ChoiceBox::label() const {
    return label_->text();
}

// With a label for its name, a combo box has only its description to give Orca 43 its value.
void ChoiceBox::describe() {
    if (!readersSpeakStates && box_->accessibleDescription() != box_->currentText()) {
        box_->setAccessibleDescription(box_->currentText());
    }
}

} // namespace tictactoe
