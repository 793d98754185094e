file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tictactoe_protocol STATIC ${sources})
target_link_libraries(tictactoe_protocol PUBLIC tictactoe_internal)

add_executable(pbrain-tictactoe main.cpp)
target_link_libraries(pbrain-tictactoe PRIVATE tictactoe_protocol)
