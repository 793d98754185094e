file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(tictactoe_core STATIC ${sources})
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
