#include "fit/book_maker.h"
#include "fit/change.h"
#include "fit/models.h"
#include "fit/network_training.h"
#include "fit/sequential_test.h"
#include "fit/tuner.h"
#include "fit/weights_file.h"

#include <algorithm>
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
  train  reads such games of five in a row, and writes a network for each of their rules
  duel   plays a change against the built-in engine until a sequential test decides
  tune   looks for better numbers for the search, and writes them
  book   writes the source file of the opening book

  size=15 line=5   the board
  rule=freestyle   or exact, renju or caro
  games=1000       how many to play, at most
  elo=20           the gain that a duel tests for
  epochs=12        passes over the games when fitting or training
  folder=.         where train writes
  seed=1
  log=FILE         where duel and tune add their games, for a later fit

These make the change. With "old." before its name, one is for the duel's other side instead.
  nodes=20000      the effort for each move; the other side's is the same unless given
  weights=FILE     a file from fit, or "plain", in place of the built-in weights
  network=FILE     a file from train, or "none", in place of the built-in network;
                   train goes on from it, and else starts from nothing
  width=20 ...     any number in src/core/engine/search/tuning.h
)";

class FitJob {
public:
    void set(const std::string& setting) {
        const std::string name = setting.substr(0, setting.find('='));
        const std::string value = setting.substr(std::min(name.size() + 1, setting.size()));
        if (name == "rule") {
            const std::optional<Rule> named = ruleNamed(value);
            if (!named || Rules::ofVariant(*named)) {
                throw std::runtime_error("no such rule: " + value);
            }
            rule_ = *named;
        } else if (name == "folder") {
            folder_ = value;
        } else if (name == "log") {
            log_.open(value, std::ios::app);
            if (!log_) {
                throw std::runtime_error("cannot write " + value);
            }
        } else if (numbers_.contains(name)) {
            numbers_[name] = wholeNumber(value);
        } else if (constexpr std::string_view prefix = "old."; name.starts_with(prefix)) {
            old_.set(name.substr(prefix.size()), value);
        } else {
            change_.set(name, value);
        }
    }

    void play() {
        const Contestant player = contestant();
        Engine engine(player.setup);
        SelfPlay games = selfPlay();
        for (int game = 0; game < numbers_.at("games"); ++game) {
            writeGame(std::cout, games.lesson(engine, player.nodes));
        }
    }

    void train() const {
        Random random(numbers_.at("seed"));
        trainNetworks(readGames(std::cin), change_.networkToTrain(), numbers_.at("epochs"), random,
                      folder_);
    }

    void book() const { writeBook(std::cout, static_cast<std::uint64_t>(nodes())); }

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
        const Contestant holder = old_.contestant(rules(), nodes());
        SelfPlay games = selfPlay();
        SequentialTest test(numbers_.at("elo"));
        for (int pair = 1; pair <= pairCount() && test.finding() == SequentialTest::Finding::Open;
             ++pair) {
            test.addPair(games.pair(challenger, holder, log()));
            if (pair % 25 == 0) {
                std::cerr << test.summary() << '\n';
            }
        }
        std::cout << test.summary() << '\n';
    }

    void tune() {
        SelfPlay games = selfPlay();
        writeTuning(std::cout, fit::tune(games, contestant(), pairCount(), log()));
    }

private:
    [[nodiscard]] Rules rules() const {
        const std::optional<Rules> made =
            Rules::make(numbers_.at("size"), numbers_.at("line"), rule_);
        if (!made) {
            throw std::runtime_error("no such board");
        }
        return *made;
    }

    [[nodiscard]] int nodes() const { return change_.nodes.value_or(20'000); }
    [[nodiscard]] Contestant contestant() { return change_.contestant(rules(), nodes()); }
    [[nodiscard]] SelfPlay selfPlay() const {
        return {rules(), static_cast<std::uint64_t>(numbers_.at("seed"))};
    }
    [[nodiscard]] int pairCount() const { return std::max(numbers_.at("games") / 2, 1); }
    [[nodiscard]] std::ostream* log() { return log_.is_open() ? &log_ : nullptr; }

    std::map<std::string, int> numbers_ = {{"size", 15}, {"line", 5},    {"games", 1000},
                                           {"elo", 20},  {"epochs", 12}, {"seed", 1}};
    Rule rule_ = Rule::Freestyle;
    Change change_;
    Change old_;
    std::string folder_ = ".";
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
    } else if (command == "train") {
        job.train();
    } else if (command == "book") {
        job.book();
    } else if (command == "duel") {
        job.duel();
    } else if (command == "tune") {
        job.tune();
    } else {
        std::cout << fitUsage;
        return command == "--help" ? 0 : 2;
    }
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write the output");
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
