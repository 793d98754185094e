# For the presets that build tests. Code on top of Qt or GoogleTest is slow to optimise, and gains
# little by it, as its time goes into Qt and the core. The benchmarks are only compiled there. The
# core and the engine stay optimised.
function(leave_outer_code_unoptimised folder)
    get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(libraries ${target} LINK_LIBRARIES)
        if(type MATCHES "EXECUTABLE|STATIC_LIBRARY" AND
           (libraries MATCHES "Qt6::|GTest::|tictactoe_(app|gui)" OR target MATCHES "^bench_"))
            target_compile_options(${target} PRIVATE -O0)
        endif()
    endforeach()
    get_property(folders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        leave_outer_code_unoptimised("${inner}")
    endforeach()
endfunction()

# The sanitizers slow the network down. Its other instruction sets share the source, and keep them.
function(leave_fastest_kernels_unchecked)
    set_property(SOURCE src/core/engine/network/kernels_avx2.cpp TARGET_DIRECTORY tictactoe_core
        APPEND PROPERTY COMPILE_OPTIONS -O3 -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
endfunction()

if(NOT MSVC)
    cmake_language(DEFER CALL leave_fastest_kernels_unchecked)
    cmake_language(DEFER CALL leave_outer_code_unoptimised "${PROJECT_SOURCE_DIR}")
endif()
