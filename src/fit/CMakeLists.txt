file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tictactoe-fit ${sources})
target_link_libraries(tictactoe-fit PRIVATE tictactoe_internal)

if(TICTACTOE_TESTS)
    add_test(NAME FittingTool.PlaysFitsAndDuels
        COMMAND "${CMAKE_COMMAND}" "-DFIT=$<TARGET_FILE:tictactoe-fit>"
                -P "${PROJECT_SOURCE_DIR}/tests/fit/round_trip.cmake")
endif()
