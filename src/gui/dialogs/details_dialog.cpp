#include "gui/dialogs/details_dialog.h"

#include "app/speech/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/pop_ups.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>
#include <memory>

namespace tictactoe {

void DetailsDialog::ask(QWidget& parent, const Match& match,
                        const std::function<void(const GameDetails&)>& chosen) {
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(tr("Names, details and rule"));
    auto* layout = new QFormLayout(dialog);
    // A field that is not touched keeps its text exactly.
    const auto details = std::make_shared<GameDetails>(match.details());
    const auto addField = [&](const char* name, const QString& label, std::string& text) {
        auto* field = new QLineEdit(QString::fromStdString(text), dialog);
        field->setObjectName(name);
        field->setTextMargins(4, 4, 4, 4);
        layout->addRow(label, field);
        QObject::connect(
            field, &QLineEdit::textChanged, dialog,
            [details, &text](const QString& typed) { text = typed.trimmed().toStdString(); });
        return field;
    };
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (match.mayRename(mark)) {
            addField(mark == Mark::X ? "nameOfX" : "nameOfO", Names::side(mark),
                     details->names.at(seatIndex(mark)));
        }
    }
    addField("event", tr("Event"), details->event);
    addField("gameTitle", tr("Title"), details->title);
    addField("date", tr("Date"), details->date)->setPlaceholderText(tr("Year-month-day"));

    const auto addBox = [&]<typename Value>(const char* name, const QString& label,
                                            const std::vector<Value>& values, Value& value,
                                            auto nameOf) {
        QStringList names;
        std::ranges::transform(values, std::back_inserter(names), nameOf);
        auto* box = new ChoiceBox(name, dialog);
        box->fill(label, names,
                  static_cast<int>(std::ranges::find(values, value) - values.begin()));
        layout->addRow(box);
        QObject::connect(box, &ChoiceBox::chosen, dialog,
                         [dialog, details, values, &value](int index, const QString& spoken) {
                             value = values.at(index);
                             announce(*dialog, spoken);
                         });
    };
    if (match.mayChangeOutcome()) {
        addBox("result", tr("Result"),
               std::vector<std::optional<Outcome>>{std::nullopt, Outcome::XWins, Outcome::OWins,
                                                   Outcome::Draw},
               details->outcome, Names::outcome);
    }
    std::vector<Rule> rules;
    std::ranges::copy_if(allRules, std::back_inserter(rules),
                         [&](Rule rule) { return match.mayChangeRule(rule); });
    if (!rules.empty()) {
        addBox("rule", tr("Rule"), rules, details->rule, Names::rule);
    }
    layout->addRow(okAndCancel(dialog));
    QObject::connect(dialog, &QDialog::accepted, &parent, [details, chosen] { chosen(*details); });
    resizeInLines(*dialog, 28, 1);
    present(dialog);
}

} // namespace tictactoe
