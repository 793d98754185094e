# Builds NAME.cpp into the program bench_NAME, linked with the rest.
function(add_benchmark name)
    add_executable(bench_${name} ${name}.cpp)
    target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(bench_${name} PRIVATE tictactoe_internal ${ARGN})
endfunction()
add_benchmark(players)
find_package(Threads REQUIRED)
add_benchmark(learner Threads::Threads)
