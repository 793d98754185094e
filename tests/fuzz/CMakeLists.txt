# One libFuzzer program for each parser. The normal tests run the same targets from a seed.
foreach(parser IN ITEMS memory protocol record)
    add_executable(fuzz_${parser} entry.cpp targets/${parser}.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE FUZZ_TARGET=${parser}Target)
    target_include_directories(fuzz_${parser} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(fuzz_${parser} PRIVATE tictactoe_protocol)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
endforeach()

# The reader of renju.net's XML needs Qt.
find_package(Qt6 6.4 QUIET COMPONENTS Core)
if(Qt6_FOUND)
    target_sources(fuzz_record PRIVATE "${PROJECT_SOURCE_DIR}/src/app/files/rif_reader.cpp")
    target_compile_definitions(fuzz_record PRIVATE FUZZ_XML)
    target_link_libraries(fuzz_record PRIVATE Qt6::Core)
endif()
