#include "fit/network_samples.h"

#include "core/engine/network/network.h"
#include "core/engine/search/four_search.h"
#include "fit/samples.h"

#include <algorithm>
#include <stdexcept>

namespace tictactoe::fit {

using namespace search;

NetworkSampler::Replay& NetworkSampler::replayTo(const RecordedGame& game, int moveCount) {
    std::unique_ptr<Replay>& replay = replays_[game.rules.rule()];
    if (!replay) {
        replay = std::make_unique<Replay>(game.rules);
    }
    Position& position = replay->position;
    while (position.ply() > (replay->game == &game ? moveCount : 0)) {
        position.undo();
    }
    while (position.ply() < moveCount) {
        position.play(position.spotOf(game.moves[position.ply()].cell));
    }
    replay->game = &game;
    return *replay;
}

void NetworkSampler::addSamples(const RecordedGame& game, std::vector<NetworkSample>& samples) {
    if (networkFor(game.rules) == nullptr) {
        throw std::runtime_error("a network needs games of five in a row");
    }
    Position& position = replayTo(game, 0).position;
    const std::vector<double> labels = labelsOf(game);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const RecordedMove& move = game.moves[index];
        const Spot spot = position.spotOf(move.cell);
        if (move.score && evidentScore(position) == 0 && !facesFour(position)) {
            listMoves(position, spots_);
            Effort effort({}, 0);
            samples.push_back({.game = &game,
                               .winChance = static_cast<float>(labels[index]),
                               .moveCount = static_cast<std::uint16_t>(index),
                               // The search finds such a win without the evaluation's help.
                               .teachesValue = winByFours(position, effort) == 0,
                               .teachesMove = !isLoss(*move.score) && spots_.size() > 1 &&
                                              std::ranges::find(spots_, spot) != spots_.end()});
        }
        position.play(spot);
    }
}

NetworkInputs::Site NetworkSampler::siteOf(const Position& position, Cell cell) const {
    const Position::Site& site = position.sites()[position.spotOf(cell)];
    const bool seesFurther = shapeReach(position.rules()) > linePatternReach;
    NetworkInputs::Site inputs{indexOf(cell)};
    for (const Mark viewer : {Mark::X, Mark::O}) {
        auto& rows = inputs.rows[viewer == position.toMove() ? 0 : 1];
        if (site.content != Content::Free) {
            rows.fill(NetworkInputs::emptyRow);
            rows[0] = NetworkInputs::firstMarkRow + (site.content == contentOf(viewer) ? 0 : 1);
            continue;
        }
        for (int direction = 0; direction < directionCount; ++direction) {
            const unsigned key = lineKeyOf(site.neighbours[direction], seesFurther);
            rows[direction] = static_cast<std::uint16_t>(
                direction / 2 * linePatternCount +
                lines_.numberByKey[viewer == Mark::X ? key : withSidesSwapped(key)]);
        }
        for (int kind = 0; kind < 2; ++kind) {
            rows[directionCount + kind] =
                static_cast<std::uint16_t>(NetworkInputs::firstPatternRow + kind * Pattern::count +
                                           site.patterns[sideOf(viewer) ^ kind].number());
        }
    }
    return inputs;
}

void NetworkSampler::describe(const NetworkSample& sample, NetworkInputs& inputs) {
    const Replay& replay = replayTo(*sample.game, sample.moveCount);
    const Position& position = replay.position;
    inputs.stride = size_ + 2;
    inputs.head = sideOf(position.toMove());
    inputs.sites.clear();
    for (int row = 0; row < size_; ++row) {
        for (int column = 0; column < size_; ++column) {
            inputs.sites.push_back(siteOf(position, {row, column}));
        }
    }
    inputs.moves.clear();
    if (!sample.teachesMove) {
        return;
    }
    listMoves(position, spots_);
    const Spot chosen = position.spotOf(sample.game->moves[sample.moveCount].cell);
    std::iter_swap(spots_.begin(), std::ranges::find(spots_, chosen));
    const Prior::View prior = replay.prior.view();
    for (const Spot spot : spots_) {
        inputs.moves.push_back(
            {indexOf(position.cellOf(spot)), static_cast<float>(prior.of(spot)) / priorScale});
    }
}

} // namespace tictactoe::fit
