file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(tictactoe_core STATIC ${sources})

foreach(rule freestyle exact renju caro ultimate)
    set(input "${PROJECT_SOURCE_DIR}/resources/networks/${rule}.network")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${rule}_network.cpp")
    add_custom_command(OUTPUT "${output}" DEPENDS "${input}" embed.cmake VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" "-DNAME=${rule}Network"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake")
    target_sources(tictactoe_core PRIVATE "${output}")
    set_property(SOURCE "${output}" PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
# It must be the first to include the kernels, to compile them for AVX2.
set_property(SOURCE engine/network/kernels_avx2.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # There GCC spills AVX2 registers as if the stack were aligned for them, and it is not.
    set_property(SOURCE engine/network/kernels_avx2.cpp PROPERTY COMPILE_OPTIONS
        "-Wa,-muse-unaligned-vector-move")
endif()

find_package(Threads REQUIRED)
target_link_libraries(tictactoe_core PUBLIC Threads::Threads)
add_library(tictactoe::core ALIAS tictactoe_core)
target_compile_features(tictactoe_core PUBLIC cxx_std_20)
target_include_directories(tictactoe_core
    PUBLIC "${PROJECT_SOURCE_DIR}/include"
    PRIVATE "${PROJECT_SOURCE_DIR}/src")

# Our own programs and tests also see the headers under src/.
add_library(tictactoe_internal INTERFACE)
target_link_libraries(tictactoe_internal INTERFACE tictactoe_core)
target_include_directories(tictactoe_internal INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(tictactoe_internal INTERFACE TICTACTOE_VERSION="${PROJECT_VERSION}")
