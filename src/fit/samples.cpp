#include "fit/samples.h"

#include "core/engine/search/four_search.h"
#include "core/engine/search/threats.h"

#include <algorithm>
#include <memory>

namespace tictactoe::fit {
namespace {

using namespace search;

// How much of a position's label comes from later in the game, and not from its own search.
constexpr double hindsight = 0.75;

class Sampler {
public:
    explicit Sampler(Rules rules) : position_(rules), emptyBoard_(countFeatures()) {}

    [[nodiscard]] Rules rules() const { return position_.rules(); }

    void addGame(const RecordedGame& game, Samples& samples) {
        const std::vector<double> labels = labelsOf(game);
        position_.load(Board(game.rules));
        for (std::size_t index = 0; index < labels.size(); ++index) {
            const RecordedMove& move = game.moves[index];
            const Spot spot = position_.spotOf(move.cell);
            if (move.score && evidentScore(position_) == 0 && !facesFour(position_)) {
                addValue(labels[index], samples);
                if (!isLoss(*move.score)) {
                    addChoice(spot, samples);
                }
            }
            position_.play(spot);
        }
    }

private:
    using Counts = decltype(ValueSample::counts);

    [[nodiscard]] Counts countFeatures() const {
        Counts counts = {};
        for (int spot = 0; spot < position_.spotCount(); ++spot) {
            for (const Mark mark : {Mark::X, Mark::O}) {
                const int start = mark == position_.toMove() ? 0 : featureCount;
                for (const int feature : features_[position_.pattern(spot, mark).number()]) {
                    ++counts[start + feature];
                }
            }
        }
        return counts;
    }

    void addValue(double label, Samples& samples) {
        // The search finds such a win without the evaluation's help.
        if (Effort effort({}, 0); winByFours(position_, effort) > 0) {
            return;
        }
        ValueSample sample{countFeatures(), static_cast<float>(label)};
        for (std::size_t input = 0; input < emptyBoard_.size(); ++input) {
            sample.counts[input] =
                static_cast<std::int16_t>(sample.counts[input] - emptyBoard_[input]);
        }
        samples.values.push_back(sample);
    }

    [[nodiscard]] std::uint8_t nearness(Spot spot, Spot from) const {
        const Cell cell = position_.cellOf(spot);
        const Cell anchor = position_.cellOf(from);
        return static_cast<std::uint8_t>(
            nearnessOf(cell.row - anchor.row, cell.column - anchor.column));
    }

    void addChoice(Spot chosen, Samples& samples) const {
        std::vector<Spot> spots;
        listMoves(position_, spots);
        const auto found = std::ranges::find(spots, chosen);
        if (found == spots.end() || spots.size() < 2) {
            return;
        }
        std::iter_swap(spots.begin(), found);
        ChoiceSample& choice =
            samples.choices[static_cast<int>(facesOpenThree(position_))].emplace_back();
        choice.reserve(spots.size());
        for (const Spot spot : spots) {
            choice.push_back({position_.pattern(spot, position_.toMove()),
                              position_.pattern(spot, position_.waiting()),
                              nearness(spot, position_.lastMove()),
                              nearness(spot, position_.moveBeforeLast())});
        }
    }

    std::vector<Features> features_ = featuresOfAllPatterns();
    Position position_;
    Counts emptyBoard_;
};

} // namespace

std::vector<double> labelsOf(const RecordedGame& game) {
    std::vector<double> labels(game.moves.size());
    double later = game.winner ? 1 : 0.5;
    bool knowsLater = true;
    for (std::size_t index = labels.size(); index-- > 0;) {
        const std::optional<int> score = game.moves[index].score;
        if (score) {
            const double share = knowsLater && !isDecisive(*score) ? hindsight : 0;
            labels[index] = share * later + (1 - share) * winChance(*score);
        }
        later = 1 - labels[index];
        knowsLater = score.has_value();
    }
    return labels;
}

Samples samplesOf(const std::vector<RecordedGame>& games) {
    Samples samples;
    std::unique_ptr<Sampler> sampler;
    for (const RecordedGame& game : games) {
        if (!sampler || sampler->rules() != game.rules) {
            sampler = std::make_unique<Sampler>(game.rules);
        }
        sampler->addGame(game, samples);
    }
    return samples;
}

} // namespace tictactoe::fit
