#pragma once

#include "core/engine/network/kernels.h"
#include "core/engine/position/score.h"

#include <algorithm>
#include <bit>

namespace tictactoe::search {

// The kernels, written once over an instruction set. That has a register of `width` 16-bit numbers
// (Narrow), whose arithmetic wraps, and one of half as many 32-bit numbers (Wide).
template <typename Set> class KernelsOver {
public:
    static constexpr Kernels named(std::string_view name) {
        return {name, &refresh, &pool, &apply, &revert, &value, &addToPriors};
    }

private:
    using Narrow = typename Set::Narrow;
    using Wide = typename Set::Wide;

    static constexpr int parts = channelCount / Set::width;
    static constexpr int outputShift = activationBits + mixingBits - outputBits;

    // Channels in registers. A vector type cannot be a template's argument, so each is wrapped.
    struct Part {
        Narrow lanes;
    };
    struct WidePart {
        Wide lanes;
    };
    using Held = std::array<Part, parts>;

    static Narrow load(const Channels& channels, int part) {
        return Set::load(channels.values.data() + std::ptrdiff_t{part} * Set::width);
    }
    static void store(Channels& channels, int part, Narrow lanes) {
        Set::store(channels.values.data() + std::ptrdiff_t{part} * Set::width, lanes);
    }
    static void copy(const Channels& from, Channels& to) {
        for (int part = 0; part < parts; ++part) {
            store(to, part, load(from, part));
        }
    }
    static Narrow outputOf(Narrow mixture) {
        return Set::template shiftRight<outputShift>(Set::max(mixture, Set::splat(0)));
    }

    static Held embed(const Grid& grid, const Position::Site& site) {
        const Network& network = *grid.network;
        Held sum;
        if (site.content != Content::Free) {
            for (int part = 0; part < parts; ++part) {
                sum[part].lanes = load(network.marks[static_cast<int>(site.content)], part);
            }
            return sum;
        }
        for (int part = 0; part < parts; ++part) {
            sum[part].lanes = Set::add(load(network.patterns[0][site.patterns[0].number()], part),
                                       load(network.patterns[1][site.patterns[1].number()], part));
        }
        for (int direction = 0; direction < directionCount; ++direction) {
            const unsigned key = lineKeyOf(site.neighbours[direction], grid.seesFurther);
            const Channels& line = network.lines[direction / 2][network.lineNumbers[key]];
            for (int part = 0; part < parts; ++part) {
                sum[part].lanes = Set::add(sum[part].lanes, load(line, part));
            }
        }
        return sum;
    }

    static void addTo(Channels& channels, int part, Narrow gain) {
        store(channels, part, Set::add(load(channels, part), gain));
    }

    static void activate(const Grid& grid, Spot spot, Channels& change) {
        const Held sum = embed(grid, grid.sites[spot]);
        for (int part = 0; part < parts; ++part) {
            const Narrow level =
                Set::template shiftRight<embeddingBits - activationBits>(sum[part].lanes);
            const Narrow activation =
                Set::min(Set::max(level, Set::splat(0)), Set::splat(largestActivation));
            store(change, part, Set::subtract(activation, load(grid.activations[spot], part)));
            store(grid.activations[spot], part, activation);
        }
    }

    static void spread(const Grid& grid, Spot spot, const Channels& change) {
        Channels* row = grid.mixtures + spot;
        Channels* above = row - grid.stride;
        Channels* below = row + grid.stride;
        for (int part = 0; part < parts; ++part) {
            const Narrow lanes = load(change, part);
            const Narrow beside = Set::multiply(lanes, load(grid.network->mixing[1], part));
            const Narrow corner = Set::multiply(lanes, load(grid.network->mixing[2], part));
            addTo(row[0], part, Set::multiply(lanes, load(grid.network->mixing[0], part)));
            addTo(row[-1], part, beside);
            addTo(row[1], part, beside);
            addTo(above[-1], part, corner);
            addTo(above[0], part, beside);
            addTo(above[1], part, corner);
            addTo(below[-1], part, corner);
            addTo(below[0], part, beside);
            addTo(below[1], part, corner);
        }
    }

    static void refresh(const Grid& shared, std::span<const Spot> spots, Channels* changes) {
        // A copy, which the compiler knows that no store can change.
        const Grid grid = shared;
        // In a loop of their own, many cells wait for their embeddings at once.
        for (std::size_t index = 0; index < spots.size(); ++index) {
            activate(grid, spots[index], changes[index]);
        }
        for (std::size_t index = 0; index < spots.size(); ++index) {
            spread(grid, spots[index], changes[index]);
        }
    }

    template <bool saves> static Channels poolSaving(const Grid& grid, Area area, Channels* saved) {
        Held sum;
        for (Part& part : sum) {
            part.lanes = Set::splat(0);
        }
        const int stride = grid.stride;
        const Channels* row = grid.mixtures + area.first;
        for (int rows = area.rows; rows > 0; --rows, row += stride) {
            for (int column = 0; column < area.columns; ++column) {
                for (int part = 0; part < parts; ++part) {
                    const Narrow mixture = load(row[column], part);
                    sum[part].lanes = Set::add(sum[part].lanes, outputOf(mixture));
                    if constexpr (saves) {
                        store(*saved, part, mixture);
                    }
                }
                if constexpr (saves) {
                    ++saved;
                }
            }
        }
        Channels total;
        for (int part = 0; part < parts; ++part) {
            store(total, part, sum[part].lanes);
        }
        return total;
    }

    static Channels pool(const Grid& grid, Area area) {
        return poolSaving<false>(grid, area, nullptr);
    }

    static void apply(const Grid& grid, Update& update, Totals& totals) {
        const std::span<const Spot> spots(update.spots.data(), update.spotCount);
        const Channels before = poolSaving<true>(grid, update.area, update.mixtures.data());
        refresh(grid, spots, update.changes.data());
        const Channels after = pool(grid, update.area);
        for (int channel = 0; channel < channelCount; ++channel) {
            totals[channel] += static_cast<std::uint16_t>(after.values[channel]) -
                               static_cast<std::uint16_t>(before.values[channel]);
        }
    }

    static void revert(const Grid& shared, const Update& update) {
        const Grid grid = shared;
        const Area area = update.area;
        for (int index = 0, count = update.spotCount; index < count; ++index) {
            Channels& activation = grid.activations[update.spots[index]];
            for (int part = 0; part < parts; ++part) {
                store(activation, part,
                      Set::subtract(load(activation, part), load(update.changes[index], part)));
            }
        }
        const Channels* saved = update.mixtures.data();
        Channels* row = grid.mixtures + area.first;
        for (int rows = area.rows; rows > 0; --rows, row += grid.stride) {
            for (int column = 0; column < area.columns; ++column) {
                copy(*saved++, row[column]);
            }
        }
    }

    static Channels through(const Layer& layer, const Channels& inputs, int lowest) {
        std::array<WidePart, std::size_t{2} * parts> sums;
        for (WidePart& sum : sums) {
            sum.lanes = Set::wideZero();
        }
        const std::int16_t* weights = layer.weights.data();
        for (int input = 0; input < channelCount; input += 2) {
            const Narrow pair = Set::splatPair(&inputs.values[input]);
            for (WidePart& sum : sums) {
                sum.lanes = Set::addProducts(sum.lanes, pair, Set::load(weights));
                weights += Set::width;
            }
        }
        alignas(Channels) Totals totals;
        for (std::size_t part = 0; part < sums.size(); ++part) {
            Set::storeWide(totals.data() + part * Set::width / 2, sums[part].lanes);
        }
        Channels outputs;
        for (int output = 0; output < channelCount; ++output) {
            const int level = (totals[output] >> headWeightBits) + layer.biases.values[output];
            outputs.values[output] =
                static_cast<std::int16_t>(std::min(std::max(level, lowest), largestHeadValue));
        }
        return outputs;
    }

    static Channels firstLayer(const Head& head, const Totals& totals) {
        Channels inputs;
        for (int channel = 0; channel < channelCount; ++channel) {
            const int level = totals[channel] >> (outputBits + poolingBits - headBits);
            inputs.values[channel] = static_cast<std::int16_t>(
                std::min(std::max(level, -largestHeadValue), largestHeadValue));
        }
        return through(head.first, inputs, 0);
    }

    static int value(const Head& head, const Totals& totals) {
        const Channels hidden = through(head.second, firstLayer(head, totals), 0);
        Wide sum = Set::wideZero();
        for (int part = 0; part < parts; ++part) {
            sum = Set::addProducts(sum, load(hidden, part), load(head.value, part));
        }
        const int logit = (Set::total(sum) >> headWeightBits) + head.valueBias;
        return logit * pointsPerLogit >> headBits;
    }

    static void addToPriors(const Grid& grid, const Head& head, const Totals& totals,
                            std::span<const Spot> spots, std::int32_t* priors) {
        const Channels weights = through(head.prior, firstLayer(head, totals), -largestHeadValue);
        const Channels* mixtures = grid.mixtures;
        for (const Spot spot : spots) {
            Wide sum = Set::wideZero();
            for (int part = 0; part < parts; ++part) {
                sum = Set::addProducts(sum, outputOf(load(mixtures[spot], part)),
                                       load(weights, part));
            }
            *priors++ +=
                Set::total(sum) >> (outputBits + headBits - std::countr_zero(unsigned{priorScale}));
        }
    }
};

} // namespace tictactoe::search
