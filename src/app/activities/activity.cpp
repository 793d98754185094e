#include "app/activities/activity.h"

#include "app/activities/game_catalogue.h"
#include "app/activities/game_options.h"
#include "app/speech/names.h"
#include "app/speech/sentences.h"
#include "app/speech/stones.h"
#include "app/speech/variant_text.h"
#include "core/rules/variant.h"

#include <QDate>

#include <algorithm>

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
    // Its first words already name the sides.
    showStones(wantsStones(context_.store.data().preferences, match_.rules()));
    std::string& date = match_.play.study().info().date;
    if (match_.origin != Origin::Opened && date.empty()) {
        date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    }
    altered_ = true;
    context_.events.add(
        {.kind = Event::Kind::Started,
         .words = how == Start::Explored ? title() + '.' : Sentences::start(match_, how),
         .start = how});
}

std::vector<Option> Activity::options() const {
    return place() == Place::Play ? GameOptions::of(context_) : std::vector<Option>();
}

std::vector<Readout::Figure> Activity::figures() const {
    const StoredData& stored = context_.store.data();
    return place() == Place::Play ? Readout::figures(context_.choices, stored.scores, stored.series)
                                  : std::vector<Readout::Figure>();
}

QString Activity::spokenScore() const {
    if (place() != Place::Play) {
        return course() != nullptr ? course()->standing() : tr("The scores are shown under Play.");
    }
    const QString record = parts().storedScores
                               ? Readout::record(context_.choices, context_.store.data().scores)
                               : QString();
    return paragraph({Readout::score(figures()), record.isEmpty() ? record : record + '.'});
}

Place Activity::place() const {
    const bool isOwn = match_.origin == Origin::Played || match_.origin == Origin::Watched;
    return isOwn && !match_.archived ? Place::Play : Place::Library;
}

QString Activity::title() const {
    return GameCatalogue::title(match_.rules(), play().opening().rule);
}

QString Activity::briefing() const {
    const Rules rules = match_.rules();
    return paragraph({title() + '.', situation(),
                      rules.isVariant() ? VariantText::of(rules.rule()).rules : QString()});
}

std::optional<QString> Activity::objectionToSetUp() const {
    if (orderMatters(match_.rules())) {
        return tr("In this game the order of the moves matters, so play them instead of setting "
                  "marks up.");
    }
    return std::nullopt;
}

std::vector<Cell> Activity::lineToShow() const {
    const std::optional<Hint>& hint = context_.coach.hint();
    return hint && hint->isAttack() ? hint->sequel : context_.reviewer.lineToShow();
}

int Activity::movesShownOfLine() const {
    const std::vector<Cell>& shown = context_.coach.preview();
    const bool isOfLine = std::ranges::mismatch(shown, lineToShow()).in1 == shown.end();
    return isOfLine ? static_cast<int>(shown.size()) : 0;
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
