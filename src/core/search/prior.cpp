#include "core/search/prior.h"

namespace tictactoe::search {

Prior::Prior(const Position& position, const Weights& weights)
    : position_(position), tables_{{weights.priors[0]}, {weights.priors[1]}},
      nearnessByOffset_(2 * static_cast<std::size_t>(position.spotCount())) {
    int number = 0;
    for (const Shapes& shapes : allShapeSets()) {
        const Features features = featuresOf(shapes);
        for (Tables& tables : tables_) {
            int own = 0;
            int rival = 0;
            for (const int feature : features) {
                own += tables.weights[priorOfOwnFeature + feature];
                rival += tables.weights[priorOfRivalFeature + feature];
            }
            tables.own[number] = static_cast<std::int16_t>(own);
            tables.rival[number] = static_cast<std::int16_t>(rival);
        }
        ++number;
    }
    const int rowStep = position.stepOf(static_cast<int>(Direction::Column));
    for (int rows = -nearnessReach; rows <= nearnessReach; ++rows) {
        for (int columns = -nearnessReach; columns <= nearnessReach; ++columns) {
            nearnessByOffset_[position.spotCount() + rows * rowStep + columns] =
                static_cast<std::uint8_t>(nearnessOf(rows, columns));
        }
    }
}

} // namespace tictactoe::search
