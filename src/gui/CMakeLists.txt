file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/(main\\.cpp|console\\.(cpp|h))$")
file(GLOB forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/ui/*.ui")
qt_wrap_ui(generated_forms ${forms} OPTIONS --no-autoconnection)
add_library(tictactoe_gui STATIC ${sources} ${generated_forms})
set_target_properties(tictactoe_gui PROPERTIES AUTOMOC ON)
target_include_directories(tictactoe_gui SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(tictactoe_gui PUBLIC tictactoe_app Qt6::Widgets)

qt_add_executable(tictactoe WIN32 MACOSX_BUNDLE main.cpp console.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe_gui)
set(resources "${PROJECT_SOURCE_DIR}/resources")
qt_add_resources(tictactoe icons PREFIX / BASE "${resources}"
    FILES "${resources}/icons/tictactoe-32.png" "${resources}/icons/tictactoe-128.png")
