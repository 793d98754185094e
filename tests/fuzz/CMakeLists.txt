# One libFuzzer program for each parser. The normal tests run the same targets from a seed.
foreach(parser IN ITEMS memory protocol record)
    add_executable(fuzz_${parser} entry.cpp targets/${parser}.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE FUZZ_TARGET=${parser}Target)
    target_include_directories(fuzz_${parser} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(fuzz_${parser} PRIVATE tictactoe_protocol)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
endforeach()
