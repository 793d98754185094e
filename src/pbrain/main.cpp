#include "pbrain/command_line.h"

#include <iostream>

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return tictactoe::pbrain::run({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
