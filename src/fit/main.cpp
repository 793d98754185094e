#include "core/record/text.h"
#include "fit/models.h"
#include "fit/tuner.h"
#include "fit/weights_file.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>

namespace tictactoe::fit {
namespace {

constexpr std::string_view fitUsage = R"(Usage: tictactoe-fit COMMAND [NAME=VALUE]...

  play   writes games of the engine against itself
  fit    reads such games, and writes a source file of weights
  duel   plays the given weights and numbers against the built-in ones, and writes the score
  tune   looks for better numbers for the search, and writes them

  size=15 line=5   the board
  games=1000       how many to play
  nodes=4000       the effort for each move
  epochs=12        passes over the games when fitting
  seed=1
  weights=FILE     a file from fit, or "plain", in place of the built-in weights
  log=FILE         where duel and tune add their games, for a later fit
  width=20 ...     any number in src/core/search/tuning.h
)";

int wholeNumber(const std::string& text) {
    const int value = text::number<int>(text).value_or(-1);
    if (value < 0) {
        throw std::runtime_error("not a whole number: " + text);
    }
    return value;
}

class FitJob {
public:
    void set(const std::string& setting) {
        const std::string name = setting.substr(0, setting.find('='));
        const std::string value = setting.substr(std::min(name.size() + 1, setting.size()));
        if (name == "weights") {
            weightsFile_ = value;
        } else if (name == "log") {
            log_.open(value, std::ios::app);
            if (!log_) {
                throw std::runtime_error("cannot write " + value);
            }
        } else {
            (numbers_.contains(name) ? numbers_[name] : tunedNumber(tuning_, name)) =
                wholeNumber(value);
        }
    }

    void play() const {
        const Contestant player = contestant();
        Engine engine(player.weights, player.tuning);
        SelfPlay games = selfPlay();
        for (int game = 0; game < numbers_.at("games"); ++game) {
            writeGame(std::cout, games.lesson(engine));
        }
    }

    void fit() const {
        const std::vector<RecordedGame> games = readGames(std::cin);
        const Samples samples = samplesOf(games);
        if (samples.values.empty()) {
            throw std::runtime_error("no positions to learn from");
        }
        Random random(numbers_.at("seed"));
        const int epochs = numbers_.at("epochs");
        search::Weights weights = {};
        fitEvaluation(samples.values, epochs, random, weights);
        for (std::size_t kind = 0; kind < weights.priors.size(); ++kind) {
            // A prior has few weights, and settles sooner.
            weights.priors[kind] = fitPrior(samples.choices[kind], 1 + epochs / 4, random);
        }
        writeWeights(std::cout, weights, games.front().rules.lineLength());
    }

    void duel() {
        const Contestant challenger = contestant();
        const Contestant holder{search::weightsFor(rules().lineLength()), {}};
        SelfPlay games = selfPlay();
        double sum = 0;
        double squares = 0;
        for (int pair = 0; pair < pairCount(); ++pair) {
            const double percent = 50 + 25 * games.pair(challenger, holder, log());
            sum += percent;
            squares += percent * percent;
        }
        const double mean = sum / pairCount();
        std::cout << mean << " % of " << 2 * pairCount() << " games, standard error "
                  << std::sqrt((squares / pairCount() - mean * mean) / pairCount()) << '\n';
    }

    void tune() {
        SelfPlay games = selfPlay();
        writeTuning(std::cout, fit::tune(games, contestant(), pairCount(), log()));
    }

private:
    [[nodiscard]] Rules rules() const {
        const std::optional<Rules> made = Rules::make(numbers_.at("size"), numbers_.at("line"));
        if (!made) {
            throw std::runtime_error("no such board");
        }
        return *made;
    }

    [[nodiscard]] Contestant contestant() const {
        if (weightsFile_.empty()) {
            return {search::weightsFor(rules().lineLength()), tuning_};
        }
        std::ifstream file(weightsFile_);
        return {weightsFile_ == "plain" ? search::plainWeights() : readWeights(file), tuning_};
    }

    [[nodiscard]] SelfPlay selfPlay() const {
        return {rules(), static_cast<std::uint64_t>(numbers_.at("nodes")),
                static_cast<std::uint64_t>(numbers_.at("seed"))};
    }
    [[nodiscard]] int pairCount() const { return std::max(numbers_.at("games") / 2, 1); }
    [[nodiscard]] std::ostream* log() { return log_.is_open() ? &log_ : nullptr; }

    std::map<std::string, int> numbers_ = {{"size", 15},    {"line", 5},    {"games", 1000},
                                           {"nodes", 4000}, {"epochs", 12}, {"seed", 1}};
    search::Tuning tuning_;
    std::string weightsFile_;
    std::ofstream log_;
};

int runFitCommand(const std::vector<std::string>& arguments) {
    const std::string command = arguments.size() > 1 ? arguments[1] : "";
    FitJob job;
    for (std::size_t index = 2; index < arguments.size(); ++index) {
        job.set(arguments[index]);
    }
    if (command == "play") {
        job.play();
    } else if (command == "fit") {
        job.fit();
    } else if (command == "duel") {
        job.duel();
    } else if (command == "tune") {
        job.tune();
    } else {
        std::cout << fitUsage;
        return command == "--help" ? 0 : 2;
    }
    return 0;
}

} // namespace
} // namespace tictactoe::fit

int main(int argc, char** argv) {
    try {
        return tictactoe::fit::runFitCommand({argv, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "tictactoe-fit: " << error.what() << '\n';
        return 2;
    }
}
