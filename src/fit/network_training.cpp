#include "fit/network_training.h"

#include "core/engine/network/network.h"
#include "fit/network_pass.h"

#include <cstring>
#include <fstream>
#include <map>
#include <span>
#include <stdexcept>

namespace tictactoe::fit {
namespace {

constexpr std::size_t samplesPerStep = 1024;
constexpr double sharedRate = 0.006;
constexpr double rateToGoOn = 0.004;
constexpr double rateForOneRule = 0.0012;
constexpr int epochsForOneRule = 1;
constexpr double stepsToWarmUp = 200;
// One game in so many is kept back, to show what was learnt by heart.
constexpr int gamesPerHeldGame = 50;

class NetworkTrainer {
public:
    NetworkTrainer(const std::vector<RecordedGame>& games, Random& random)
        : firstGame_(games.data()), random_(random) {
        for (const RecordedGame& game : games) {
            const int size = game.rules.size();
            const auto [board, isNew] = boards_.try_emplace(size, size);
            board->second.sampler.addSamples(game, samples_);
            if (isNew) {
                board->second.sampler.describe({.game = &game}, board->second.empty);
            }
        }
    }

    // Without a rule, on the samples of all.
    void train(NetworkModel& model, std::optional<Rule> rule, int epochs, double firstRate) {
        std::vector<NetworkSample> taught;
        std::vector<NetworkSample> held;
        for (const NetworkSample& sample : samples_) {
            if (!rule || sample.game->rules.rule() == rule) {
                ((sample.game - firstGame_) % gamesPerHeldGame == 1 ? held : taught)
                    .push_back(sample);
            }
        }
        const double stepCount = std::ceil(static_cast<double>(taught.size()) / samplesPerStep);
        double steps = 0;
        for (int epoch = 1; epoch <= epochs; ++epoch) {
            shuffle(taught);
            NetworkLoss loss;
            for (std::span rest(taught); !rest.empty(); ++steps) {
                const auto batch = rest.first(std::min(rest.size(), samplesPerStep));
                rest = rest.subspan(batch.size());
                run(model, batch, true, loss);
                const double left = 1 - steps / (stepCount * epochs);
                model.step(static_cast<float>(firstRate * std::min(left, steps / stepsToWarmUp)));
            }
            NetworkLoss heldLoss;
            run(model, held, false, heldLoss);
            std::cerr << (rule ? ruleName(*rule) : "all rules") << ", " << taught.size()
                      << " positions, epoch " << epoch << ": " << textOf(loss) << "; unseen "
                      << textOf(heldLoss) << '\n';
        }
        model.prepare();
    }

private:
    struct OfOneSize {
        explicit OfOneSize(int size) : sampler(size) {}

        NetworkSampler sampler;
        NetworkInputs empty;
    };

    // A few neighbours stay together, which spares most of the replaying.
    void shuffle(std::vector<NetworkSample>& samples) {
        constexpr std::ptrdiff_t together = 3;
        for (auto group = static_cast<int>(std::ssize(samples) / together) - 1; group > 0;
             --group) {
            const auto last = samples.begin() + group * together;
            std::swap_ranges(last, last + together,
                             samples.begin() + random_.below(group) * together);
        }
    }

    static std::string textOf(const NetworkLoss& loss) {
        return "value " + std::to_string(loss.value / std::max(loss.valueCount, 1)) + ", prior " +
               std::to_string(loss.prior / std::max(loss.priorCount, 1));
    }

    void run(NetworkModel& model, std::span<const NetworkSample> samples, bool learns,
             NetworkLoss& loss) {
        model.prepare();
        NetworkPass pass(model);
        for (auto& [size, board] : boards_) {
            pass.begin(board.empty);
            for (const NetworkSample& sample : samples) {
                if (sample.game->rules.size() != size) {
                    continue;
                }
                board.sampler.describe(sample, inputs_);
                pass.measure(sample, inputs_, loss);
                if (learns) {
                    pass.learn(inputs_);
                }
            }
            if (learns) {
                pass.end(board.empty);
            }
        }
    }

    const RecordedGame* firstGame_;
    std::map<int, OfOneSize> boards_;
    std::vector<NetworkSample> samples_;
    Random& random_;
    NetworkInputs inputs_;
};

void writeNetwork(const search::NetworkWeights& weights, const std::filesystem::path& path) {
    std::vector<std::uint16_t> numbers(search::networkWeightCount);
    std::memcpy(numbers.data(), &weights, sizeof weights);
    std::ofstream file(path, std::ios::binary);
    for (const std::uint16_t number : numbers) {
        file.put(static_cast<char>(number & 0xffU)).put(static_cast<char>(number >> 8U));
    }
    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

} // namespace

void trainNetworks(const std::vector<RecordedGame>& games, std::span<const std::uint16_t> start,
                   int epochs, Random& random, const std::filesystem::path& folder) {
    if (games.empty()) {
        throw std::runtime_error("no games to learn from");
    }
    if (!std::filesystem::is_directory(folder)) {
        throw std::runtime_error("no such folder: " + folder.string());
    }
    NetworkTrainer trainer(games, random);
    NetworkModel shared(random);
    if (!start.empty()) {
        shared.startFrom(*search::weightsOf(start));
    }
    trainer.train(shared, std::nullopt, epochs, start.empty() ? sharedRate : rateToGoOn);
    for (const Rule rule : allRules) {
        if (std::ranges::none_of(
                games, [&](const RecordedGame& game) { return game.rules.rule() == rule; })) {
            continue;
        }
        NetworkModel model = shared;
        if (rule == Rule::Renju) {
            model.separateHeads();
        }
        trainer.train(model, rule, epochsForOneRule, rateForOneRule);
        writeNetwork(*model.rounded(), folder / (std::string(ruleName(rule)) + ".network"));
    }
}

std::vector<std::uint16_t> readNetwork(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::vector<std::uint16_t> numbers;
    for (int low = in.get(); in && numbers.size() <= search::networkWeightCount; low = in.get()) {
        numbers.push_back(static_cast<std::uint16_t>(low | in.get() << 8));
    }
    if (numbers.size() != search::networkWeightCount || numbers.size() * 2 != file_size(file)) {
        throw std::runtime_error("not a network: " + file.string());
    }
    return numbers;
}

} // namespace tictactoe::fit
