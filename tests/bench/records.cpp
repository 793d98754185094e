// Processor time to read large records, and to refuse those past the limits.

#include "bench/timing.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf.h"
#include "support/trees.h"

#include <cstdio>
#include <ctime>

using namespace tictactoe;

namespace {

constexpr int treeNodes = 100'000;

void measure(const char* name, const std::string& bytes) {
    std::vector<double> times;
    int nodes = 0;
    for (int run = 0; run < 3; ++run) {
        const std::clock_t start = std::clock();
        const RecordReading reading = readRecord(bytes);
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        nodes = 0;
        for (const GameTree& game : reading.games) {
            nodes += game.idLimit();
        }
    }
    std::printf("%-36s %6zu kB %8d nodes %6.0f ms\n", name, bytes.size() / 1000, nodes,
                median(times));
}

std::string randomStudy(int size, Rule rule) {
    Random random(1);
    GameTree tree(Rules::make(size, 5, rule).value());
    growRandomly(tree, treeNodes, random);
    for (NodeId id = 0; id < tree.idLimit(); id += 10) {
        tree.setComment(id, "Every tenth move has a comment of about this length.");
    }
    return writeSgf(tree);
}

// Ten moves, each with every possible answer.
std::string widestStudy() {
    GameTree tree(Rules::make(100, 5).value());
    for (int first = 0; first < 10; ++first) {
        const NodeId parent = tree.add(GameTree::root, tree.rules().cellAt(first));
        for (int answer = 1; answer < tree.rules().cellCount(); ++answer) {
            tree.addAfter(parent, answer == 1 ? GameTree::none : tree.idLimit() - 1,
                          tree.rules().cellAt((first + answer) % tree.rules().cellCount()));
        }
    }
    return writeSgf(tree);
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

} // namespace

int main() {
    measure("15x15", randomStudy(15, Rule::Freestyle));
    measure("15x15, renju", randomStudy(15, Rule::Renju));
    measure("100x100", randomStudy(100, Rule::Freestyle));
    measure("100x100, 9,999 variations a move", widestStudy());
    measure("10,000 games",
            repeated("(;SZ[15];B[hh];W[ig];B[ii];W[gg];B[ji];W[gh];B[jg])", 10'000));
    measure("refused: too large", std::string(maxRecordBytes + 1, ' '));
    measure("refused: too deep", "(;" + repeated(";B[];W[]", maxRecordDepth));
    measure("refused: too many nodes", std::string(record::renlib::signature).append(12, '\3') +
                                           repeated("\x01\xC0", maxRecordNodes + 1));
    measure("refused: too many games", repeated("(;SZ[100])", 100'000));
}
