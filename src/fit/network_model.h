#pragma once

#include "fit/descent.h"
#include "fit/network_samples.h"

#include <array>
#include <memory>
#include <vector>

namespace tictactoe::fit {

// The network's numbers while it is trained, in rows of viewWidth. Each embedding is a sum of rows,
// most of which it shares with others, so that a rare pattern learns from its relatives.
class NetworkModel {
public:
    static constexpr int width = search::viewWidth;
    static constexpr int channels = search::channelCount;

    // Aligned, since a row across two cache lines is twice as slow.
    template <std::size_t count> struct alignas(64) Floats : std::array<float, count> {};

    // Where each group of numbers starts. A layer is its weights by input, then its biases.
    static constexpr int layerSize = (channels + 1) * channels;
    static constexpr int firstLayerAt = 0;
    static constexpr int secondLayerAt = layerSize;
    static constexpr int priorLayerAt = 2 * layerSize;
    static constexpr int valueAt = 3 * layerSize;
    static constexpr int headSize = valueAt + 2 * channels;
    // Three rings, then the bias.
    static constexpr int mixingAt = 2 * headSize;
    static constexpr int rowsAt = mixingAt + 4 * width;

    explicit NetworkModel(Random& random);

    // Takes over all but the second head, so that training goes on from there.
    void startFrom(const search::NetworkWeights& weights);

    // Until this is called, both sides share the first head.
    void separateHeads();
    [[nodiscard]] int headAt(int side) const { return headsAreApart_ ? side * headSize : 0; }

    // Brings `embeddings` and `mixing` into line with the parameters.
    void prepare();
    void step(float rate);

    [[nodiscard]] std::unique_ptr<search::NetworkWeights> rounded() const;

    Parameters parameters;
    // By the rows of NetworkInputs.
    std::vector<Floats<width>> embeddings;
    std::vector<Floats<width>> embeddingGradients;
    // For both views, and rounded as the search will have them.
    std::array<Floats<channels>, 4> mixing = {};

private:
    void addLineSums();
    void startLinesFrom(const search::NetworkWeights& weights);
    void keepWithinIntegers();

    // For each embedding, where its rows start among the parameters.
    std::vector<std::vector<int>> sums_;
    bool headsAreApart_ = false;
};

} // namespace tictactoe::fit
