#include "fit/change.h"

#include "core/formats/text.h"
#include "fit/network_training.h"
#include "fit/tuner.h"
#include "fit/weights_file.h"

#include <fstream>
#include <stdexcept>

namespace tictactoe::fit {

int wholeNumber(const std::string& text) {
    const int value = text::number<int>(text).value_or(-1);
    if (value < 0) {
        throw std::runtime_error("not a whole number: " + text);
    }
    return value;
}

void Change::set(const std::string& name, const std::string& value) {
    if (name == "weights") {
        weightsFile_ = value;
    } else if (name == "network") {
        networkFile_ = value;
    } else if (name == "nodes") {
        nodes = wholeNumber(value);
    } else {
        search::Tuning tuning;
        tunedNumber(tuning, name) = numbers_[name] = wholeNumber(value);
    }
}

std::vector<std::uint16_t> Change::networkToTrain() const {
    return networkFile_.empty() || networkFile_ == "none" ? std::vector<std::uint16_t>()
                                                          : readNetwork(networkFile_);
}

Contestant Change::contestant(Rules rules, int usualNodes) {
    search::Setup setup = search::setupFor(rules, networkFile_ != "none");
    if (!weightsFile_.empty()) {
        std::ifstream file(weightsFile_);
        setup.weights = weightsFile_ == "plain" ? search::plainWeights() : readWeights(file);
    }
    if (!networkFile_.empty() && networkFile_ != "none") {
        if (setup.network == nullptr) {
            throw std::runtime_error("a network needs five in a row");
        }
        network_ = std::make_unique<search::Network>(readNetwork(networkFile_));
        setup.network = network_.get();
    }
    for (const auto& [name, value] : numbers_) {
        tunedNumber(setup.tuning, name) = value;
    }
    return {setup, static_cast<std::uint64_t>(nodes.value_or(usualNodes))};
}

} // namespace tictactoe::fit
