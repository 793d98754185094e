#include "gui/dialogs/play_on_dialog.h"

#include "app/speech/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/choice_box.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

#include <algorithm>

namespace tictactoe {

void PlayOnDialog::ask(QWidget& parent, const Session& session,
                       const std::function<void(const Seats&)>& chosen) {
    const Match& match = session.controller.match();
    const std::optional<Mark> yours = match.personsMark();
    Choices choices = session.controller.choices();
    choices.rules = match.rules();
    const bool twoPeople = match.origin() == Origin::Played && !yours;
    const Seat usual =
        yours ? match.seat(other(*yours)) : (twoPeople ? Seat() : choices.computer());

    std::vector<Seat> rivals = session.computers(match.rules());
    QStringList names;
    for (const Seat& seat : rivals) {
        names << Names::seat(seat);
    }
    rivals.emplace_back();
    names << tr("A friend");

    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(tr("Play on from here"));
    auto* rival = new ChoiceBox("rival", dialog);
    rival->fill(tr("Against"), names,
                static_cast<int>((std::find(rivals.begin(), rivals.end(), usual) - rivals.begin()) %
                                 names.size()));
    auto* side = new ChoiceBox("side", dialog);
    side->fill(tr("Play as"), {Names::mark(Mark::X), Names::mark(Mark::O)},
               static_cast<int>(yours.value_or(match.board().toMove())));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    auto* layout = new QVBoxLayout(dialog);
    for (ChoiceBox* box : {rival, side}) {
        layout->addWidget(box);
        QObject::connect(
            box, &ChoiceBox::chosen, dialog,
            [dialog](int /*index*/, const QString& spoken) { announce(*dialog, spoken); });
    }
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const Seats people = twoPeople ? match.seats() : Seats();
    QObject::connect(dialog, &QDialog::accepted, &parent, [=] {
        const Seat& picked = rivals.at(rival->box().currentIndex());
        Seats seats = picked.isPerson() ? people : Seats();
        if (!picked.isPerson()) {
            seats.at(1 - side->box().currentIndex()) = picked;
        }
        chosen(seats);
    });
    resizeInLines(*dialog, 20, 1);
    present(dialog);
}

} // namespace tictactoe
