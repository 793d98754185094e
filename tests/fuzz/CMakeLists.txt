# One libFuzzer program for each parser. The normal tests run the same targets from a seed.
foreach(parser IN ITEMS memory protocol record)
    add_executable(fuzz_${parser} entry.cpp targets/${parser}.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE FUZZ_TARGET=${parser}Target)
    target_include_directories(fuzz_${parser} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(fuzz_${parser} PRIVATE tictactoe_protocol)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
endforeach()

# The settings reader needs Qt, but none of the rest of the game.
find_package(Qt6 REQUIRED COMPONENTS Core)
set(storage "${PROJECT_SOURCE_DIR}/src/app/storage")
add_executable(fuzz_settings ../app/fuzz_settings/target.cpp
    "${storage}/ini_file.cpp" "${storage}/settings_format.cpp" "${storage}/settings_versions.cpp")
target_include_directories(fuzz_settings PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(fuzz_settings PRIVATE tictactoe_internal Qt6::Core)
target_link_options(fuzz_settings PRIVATE -fsanitize=fuzzer)
