#include "app/activities/activity.h"

#include "app/activities/game_options.h"
#include "app/speech/sentences.h"

#include <QDate>

namespace tictactoe {

Action Activity::meaningOf(const Action& action) const {
    if (verbOf(action) == Verb::NewGame) {
        return action::StartGame{context_.choices};
    }
    if (const auto* change = std::get_if<action::ChangeChoices>(&action)) {
        return action::StartGame{change->choices};
    }
    if (const auto* select = std::get_if<action::Select>(&action)) {
        return GameOptions::meaningOf(*select, context_);
    }
    return action;
}

void Activity::enter(Start how) {
    std::string& date = match_.play.study().info().date;
    if (match_.origin != Origin::Opened && date.empty()) {
        date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    }
    altered_ = true;
    context_.events.add(
        {.kind = Event::Kind::Started, .words = Sentences::start(match_, how), .start = how});
}

std::vector<Option> Activity::options() const {
    return GameOptions::of(context_);
}

std::vector<Readout::Figure> Activity::figures() const {
    const StoredData& stored = context_.store.data();
    return Readout::figures(context_.choices, stored.scores, stored.series);
}

Seats Activity::playersShown() const {
    const auto& names = match_.tree().info.names;
    return match_.origin == Origin::Opened && play().isStudying()
               ? Seats{Seat{.name = names[0]}, Seat{.name = names[1]}}
               : play().seats();
}

Seats Activity::playersToGoOn() const {
    if (play().personsMark() || match_.origin == Origin::Played) {
        return play().seats();
    }
    Choices choices = context_.choices;
    choices.rules = match_.rules();
    choices.twoPlayers = false;
    choices.side = match_.board().toMove();
    return choices.terms().seats;
}

} // namespace tictactoe
