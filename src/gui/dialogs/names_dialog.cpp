#include "gui/dialogs/names_dialog.h"

#include "gui/dialogs/prompts.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tictactoe {

void NamesDialog::ask(QWidget& parent, const Series& current,
                      const std::function<void(const Series&)>& chosen) {
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(tr("A series for two"));
    auto* layout = new QFormLayout(dialog);
    const QStringList labels = {tr("First player"), tr("Second player")};
    std::array<QLineEdit*, 2> fields = {};
    for (int place = 0; place < labels.size(); ++place) {
        QLineEdit* field = fields.at(place) =
            new QLineEdit(QString::fromStdString(current.names.at(place)), dialog);
        field->setMaxLength(20);
        field->setTextMargins(4, 4, 4, 4);
        layout->addRow(labels[place], field);
    }
    auto* note = new QLabel(
        tr("The series starts at 0:0, and you take X in turns. Leave both names empty to end it."),
        dialog);
    note->setWordWrap(true);
    layout->addRow(note);
    layout->addRow(okAndCancel(dialog));
    QObject::connect(dialog, &QDialog::accepted, &parent, [fields, labels, chosen] {
        QStringList names = {fields[0]->text().simplified(), fields[1]->text().simplified()};
        if (names.join(QString()).isEmpty()) {
            chosen({});
            return;
        }
        for (int place = 0; place < names.size(); ++place) {
            names[place] = names[place].isEmpty() ? labels[place] : names[place];
        }
        names[1] += names[0] == names[1] ? " 2" : "";
        chosen({{names[0].toStdString(), names[1].toStdString()}});
    });
    resizeInLines(*dialog, 24, 1);
    present(dialog);
}

} // namespace tictactoe
