#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace tictactoe {

// The bytes of a file in tests/samples.
inline std::string sampleBytes(const std::string& name) {
    const std::ifstream file(SAMPLES "/" + name, std::ios::binary);
    if (!file) {
        throw std::runtime_error("no sample " + name);
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

} // namespace tictactoe
