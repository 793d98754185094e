#include "gui/dialogs/play_on_dialog.h"

#include "app/activities/game_options.h"
#include "app/speech/names.h"
#include "gui/dialogs/prompts.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/choice_box.h"

#include <QComboBox>
#include <QDialog>
#include <QVBoxLayout>

#include <algorithm>

namespace tictactoe {

void PlayOnDialog::ask(QWidget& parent, const Session& session,
                       const std::function<void(const Seats&)>& chosen) {
    const Seats usual = session.activity().playersToGoOn();
    const bool twoPeople = usual[0].isPerson() && usual[1].isPerson();
    const Mark yours =
        twoPeople ? session.match().board().toMove() : (usual[0].isPerson() ? Mark::X : Mark::O);
    const Seat usualRival = twoPeople ? Seat() : usual.at(seatIndex(other(yours)));
    std::vector<Seat> rivals = computersOn(session.match().rules(), session.store.data());
    QStringList names;
    for (const Seat& seat : rivals) {
        names << Names::seat(seat);
    }
    rivals.emplace_back();
    names << tr("A friend");

    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(tr("Play on from here"));
    auto* rival = new ChoiceBox("rival", dialog);
    rival->fill(
        tr("Against"), names,
        static_cast<int>((std::ranges::find(rivals, usualRival) - rivals.begin()) % names.size()));
    auto* side = new ChoiceBox("side", dialog);
    side->fill(tr("Play as"), {Names::side(Mark::X), Names::side(Mark::O)},
               static_cast<int>(yours));
    auto* layout = new QVBoxLayout(dialog);
    for (ChoiceBox* box : {rival, side}) {
        layout->addWidget(box);
        QObject::connect(
            box, &ChoiceBox::chosen, dialog,
            [dialog](int /*index*/, const QString& spoken) { announce(*dialog, spoken); });
    }
    layout->addWidget(okAndCancel(dialog));
    const Seats people = twoPeople ? usual : Seats();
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
