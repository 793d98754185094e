#include "gui/dialogs/number_pair_dialog.h"

#include "gui/dialogs/prompts.h"
#include "ui_number_pair_dialog.h"

namespace tictactoe {
namespace {

struct NumberField {
    QString label;
    int min;
    int max;
    int value;
};

void setUpField(QLabel& label, QSpinBox& box, const NumberField& field) {
    label.setText(field.label);
    box.setRange(field.min, field.max);
    box.setValue(field.value);
}

Ui::NumberPairDialog openNumberPair(QWidget& parent, const QString& title, const NumberField& first,
                                    const NumberField& second, const QString& note,
                                    const std::function<void(int, int)>& chosen) {
    auto* dialog = new QDialog(&parent);
    Ui::NumberPairDialog ui{};
    ui.setupUi(dialog);
    dialog->setWindowTitle(title);
    setUpField(*ui.firstLabel, *ui.first, first);
    setUpField(*ui.secondLabel, *ui.second, second);
    ui.note->setText(note);
    ui.note->setVisible(!note.isEmpty());
    ui.first->selectAll();
    QObject::connect(dialog, &QDialog::accepted, &parent, [ui, chosen] {
        ui.first->interpretText();
        ui.second->interpretText();
        chosen(ui.first->value(), ui.second->value());
    });
    present(dialog);
    return ui;
}

} // namespace

void NumberPairDialog::askForBoard(QWidget& parent, Rules current,
                                   const std::function<void(Rules)>& chosen) {
    const auto ui = openNumberPair(
        parent, tr("Custom board"),
        {tr("Board size"), Rules::minSize, Rules::maxSize, current.size()},
        {tr("Marks in a row to win"), Rules::minSize, current.size(), current.lineLength()},
        tr("The size goes from 3 to 100, and the line from 3 to the size."),
        [chosen, current](int size, int lineLength) {
            chosen(Rules::make(size, lineLength).value_or(current));
        });
    QObject::connect(ui.first, &QSpinBox::valueChanged, ui.second, &QSpinBox::setMaximum);
}

void NumberPairDialog::askForClock(QWidget& parent, ClockSetting current,
                                   const std::function<void(ClockSetting)>& chosen) {
    const int minutes = current.isOn() ? static_cast<int>(current.base.count() / 60) : 5;
    openNumberPair(
        parent, tr("Custom clock"), {tr("Minutes for each side"), 1, 600, minutes},
        {tr("Seconds added for each move"), 0, 600, static_cast<int>(current.increment.count())},
        {}, [chosen](int base, int increment) {
            chosen({std::chrono::minutes(base), std::chrono::seconds(increment)});
        });
}

void NumberPairDialog::askForCell(QWidget& parent, Rules rules, Cell current,
                                  const std::function<void(Cell)>& chosen) {
    openNumberPair(parent, tr("Go to a cell"), {tr("Row"), 1, rules.size(), current.row + 1},
                   {tr("Column"), 1, rules.size(), current.column + 1}, {},
                   [chosen](int row, int column) {
                       chosen({row - 1, column - 1});
                   });
}

} // namespace tictactoe
