#include "app/movers/built_in_mover.h"

#include "core/players/swap2.h"

namespace tictactoe {
namespace {

// The weaker opponents judge an opening as a weak level of Hard does.
int swap2StrengthOf(const Rival& rival) {
    return rival.strength != 0 ? rival.strength
                               : minStrength + static_cast<int>(rival.opponent == Opponent::Medium);
}

Answer swap2Answer(Turn turn, const Budget& budget, int strength) {
    if (turn.board.moves().empty()) {
        const auto marks = swap2Opening(turn.board.rules(), turn.random, budget, strength);
        return {.cells = {marks.begin(), marks.end()}};
    }
    const Swap2Reply reply = swap2Reply(turn.board, turn.random, budget, strength);
    if (reply.kind == Swap2Reply::Kind::AddTwo) {
        return {Swap2Pick::PlaceTwo, reply.marks};
    }
    return {reply.kind == Swap2Reply::Kind::TakeX ? Swap2Pick::TakeX : Swap2Pick::TakeO};
}

} // namespace

BuiltInMover::BuiltInMover(PlayerFactory makePlayer, const Rival& rival)
    : makePlayer_(std::move(makePlayer)), rival_(rival) {
    connect(&job_, &Job::failed, this, [this] {
        renew();
        emit failed(tr("The computer failed while it was thinking."));
    });
}

void BuiltInMover::ask(const Turn& turn) {
    cancel();
    if (!player_) {
        player_ = makePlayer_(rival_);
    }
    job_.start(
        [player = player_, asked = turn,
         strength = swap2StrengthOf(rival_)](Budget budget) mutable {
            if (asked.timeLeft) {
                budget.time = asked.allowance();
            }
            return asked.isSwap2
                       ? swap2Answer(asked, budget, strength)
                       : Answer{.cells = {player->choose(asked.board, asked.random, budget)}};
        },
        [this](const Answer& answer) { emit answered(answer); });
}

void BuiltInMover::cancel() {
    // The cancelled work may go on using its player for a moment.
    if (job_.isRunning()) {
        renew();
    }
    job_.cancel();
}

} // namespace tictactoe
