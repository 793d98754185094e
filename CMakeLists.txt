cmake_minimum_required(VERSION 3.25)
project(tictactoe VERSION 1.0.0 DESCRIPTION "Tic-tac-toe and five in a row" LANGUAGES CXX)

option(TICTACTOE_GUI "Build the game; without it, nothing needs Qt" ON)
option(TICTACTOE_TESTS "Build the tests" OFF)
option(TICTACTOE_BENCHMARKS "Build the benchmarks and the engine's fitting tool" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()

add_subdirectory(src/core)

if(TICTACTOE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TICTACTOE_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
