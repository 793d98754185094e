#pragma once

#include <algorithm>
#include <chrono>
#include <fstream>
#include <string>
#include <vector>

namespace tictactoe {

inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.at(values.size() / 2);
}

template <typename Work> double millisecondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const auto elapsed = std::chrono::steady_clock::now() - start;
    return std::chrono::duration<double, std::milli>(elapsed).count();
}

template <typename Work> double medianMilliseconds(int runs, Work&& work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::generate(times.begin(), times.end(), [&] { return millisecondsOf(work); });
    return median(times);
}

// The most memory that the process has had, or 0 where the system does not say.
inline int peakMegabytes() {
    std::ifstream status("/proc/self/status");
    int kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") {
            status >> kibibytes;
        }
    }
    return kibibytes / 1024;
}

} // namespace tictactoe
