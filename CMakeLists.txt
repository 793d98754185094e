cmake_minimum_required(VERSION 3.25)
# Only a Mac uses this, and only if it is set before the project. It is the oldest that Qt 6.8 runs on.
set(CMAKE_OSX_DEPLOYMENT_TARGET 12.0 CACHE STRING "The oldest macOS that the programs run on")
project(tictactoe VERSION 1.2.0 DESCRIPTION "Tic-tac-toe and five in a row" LANGUAGES CXX)

option(TICTACTOE_GUI "Build the game; without it, nothing needs Qt" ON)
option(TICTACTOE_TESTS "Build the tests" OFF)
option(TICTACTOE_BENCHMARKS "Build the benchmarks and the engine's fitting tool" OFF)
option(TICTACTOE_FUZZERS "Build the fuzzers; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()
if(MINGW)
    # Unoptimised code has more sections than Windows' usual object files can hold.
    add_compile_options(-Wa,-mbig-obj)
endif()

add_subdirectory(src/core)
add_subdirectory(src/pbrain)

if(TICTACTOE_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
    # Given the compiler's macros, Qt 6.4's moc goes into GCC's <concepts> and fails there.
    set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
    # Without them, it fails in <chrono> where that is the first header.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CHRONO)
    add_subdirectory(src/app)
    add_subdirectory(src/gui)
    add_subdirectory(resources/packaging)
endif()

if(TICTACTOE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TICTACTOE_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
if(TICTACTOE_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
