#include "app/narrator.h"

#include "app/text/names.h"
#include "app/text/sentences.h"

namespace tictactoe {

Narrator::Narrator(const GameController& controller) {
    connect(&controller, &GameController::started, this,
            [this, &controller](Start how, bool streakForfeited) {
                say(Sentences::start(controller, how, streakForfeited));
            });
    connect(&controller, &GameController::moved, this, [this, &controller](Cell cell, Mark mark) {
        say(paragraph({Sentences::move(cell, mark),
                       controller.outcome() ? Sentences::situation(controller) : QString()}));
    });
    connect(&controller, &GameController::refused, this,
            [this, &controller](Cell cell, Refusal why) {
                say(Sentences::refusal(controller.board(), cell, why));
            });
    connect(&controller, &GameController::stepped, this,
            [this, &controller](const std::vector<Cell>& cells, bool forward) {
                say(Sentences::step(controller, cells, forward));
            });
    connect(&controller, &GameController::thinking, this,
            [this, &controller] { mention(Sentences::status(controller)); });
}

void Narrator::say(const QString& message) {
    lastMessage_ = message;
    emit messageChanged(message);
    emit spoke(message);
}

} // namespace tictactoe
