find_package(GTest REQUIRED)
include(GoogleTest)

# Builds every source file under FOLDER into one test program, NAME, linked with the rest.
function(add_test_program name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${name} ${sources} support/thread_sanitizer.cpp)
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(${name} PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
    target_link_libraries(${name} PRIVATE tictactoe_internal GTest::gmock ${ARGN})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES LABELS ${name})
endfunction()

set(TICTACTOE_CORE_TESTS core CACHE STRING "The folder of the core's tests that are built")
add_test_program(core_tests ${TICTACTOE_CORE_TESTS} GTest::gtest_main)
add_test_program(fuzz_tests fuzz/targets tictactoe_protocol GTest::gtest_main)
add_test_program(pbrain_tests pbrain tictactoe_protocol GTest::gtest_main)
add_test(NAME EngineProcess.PlaysAndExitsAtTheEndOfInput COMMAND "${CMAKE_COMMAND}"
    "-DENGINE=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:pbrain-tictactoe>"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/pbrain/process_test.cmake")

# It sees only include/, as a user's program does.
add_executable(released_program compat/released_program.cpp)
target_link_libraries(released_program PRIVATE tictactoe::core)
add_test(NAME ReleasedHeaders.StillServeAProgramWrittenForThem COMMAND released_program)

if(TICTACTOE_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(SQLite3 REQUIRED)
    add_test_program(app_tests app tictactoe_app Qt6::Test SQLite::SQLite3)
    add_executable(fake_engine fake_engine/main.cpp)
    add_dependencies(app_tests fake_engine pbrain-tictactoe)
    add_test_program(gui_tests gui tictactoe_gui Qt6::Test)
    add_dependencies(gui_tests pbrain-tictactoe)
    if(NOT MSVC)
        # These only drive the program, and would take longer to optimise than to run.
        target_compile_options(app_tests PRIVATE -O0)
        target_compile_options(gui_tests PRIVATE -O0)
    endif()
    add_subdirectory(desktop)
endif()
