file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tictactoe-puzzles ${sources})
target_link_libraries(tictactoe-puzzles PRIVATE tictactoe_internal)

if(TICTACTOE_TESTS)
    add_test(NAME PuzzleTool.MakesAndProves
        COMMAND "${CMAKE_COMMAND}" "-DTOOL=$<TARGET_FILE:tictactoe-puzzles>"
                -P "${PROJECT_SOURCE_DIR}/tests/puzzles/round_trip.cmake")
endif()
