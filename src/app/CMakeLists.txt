file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(tictactoe_app STATIC ${sources})
set_target_properties(tictactoe_app PROPERTIES AUTOMOC ON)
target_link_libraries(tictactoe_app PUBLIC tictactoe_internal Qt6::Core)
find_package(SQLite3 REQUIRED)
target_link_libraries(tictactoe_app PRIVATE SQLite::SQLite3)
find_package(SDL2 2.0.22 REQUIRED CONFIG)
if(LINUX)
    # There it is loaded after the first paint.
    target_include_directories(tictactoe_app SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
else()
    target_link_libraries(tictactoe_app PRIVATE SDL2::SDL2)
endif()

find_package(Iconv REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
target_include_directories(tictactoe_app SYSTEM PRIVATE "${UCHARDET_INCLUDE_DIR}")
target_link_libraries(tictactoe_app PRIVATE Iconv::Iconv "${UCHARDET_LIBRARY}")

# The game carries all its translations, Qt's own included, so that it needs no files beside it.
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts"
    "${PROJECT_SOURCE_DIR}/translations/stones/*.ts")
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
set(searched "${QT6_INSTALL_PREFIX}" "${QT_HOST_PATH}")
foreach(language cs ru)
    find_file(TICTACTOE_QTBASE_${language} qtbase_${language}.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
        HINTS ${searched} PATH_SUFFIXES "${QT6_INSTALL_TRANSLATIONS}" share/qt6/translations)
    configure_file("${TICTACTOE_QTBASE_${language}}" . COPYONLY)
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm")
endforeach()
qt_add_resources(tictactoe_app translations PREFIX /translations OPTIONS --threshold 0
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

file(GLOB puzzles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/puzzles/*.sgf")
qt_add_resources(tictactoe_app puzzles PREFIX /puzzles OPTIONS --threshold 0
    BASE "${PROJECT_SOURCE_DIR}/resources/puzzles" FILES ${puzzles})
