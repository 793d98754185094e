#pragma once

#include <iosfwd>
#include <string_view>
#include <vector>

namespace tictactoe::pbrain {

// The whole program, given the arguments after its name. Returns the exit code.
int run(const std::vector<std::string_view>& arguments, std::istream& in, std::ostream& out,
        std::ostream& errors);

} // namespace tictactoe::pbrain
