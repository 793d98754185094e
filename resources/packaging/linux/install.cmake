include(GNUInstallDirs)
set(share "${CMAKE_INSTALL_DATADIR}")

install(TARGETS tictactoe pbrain-tictactoe COMPONENT game)

# The component "desktop": the menu entry, icons, file types and manual.
install(FILES linux/tictactoe.desktop DESTINATION "${share}/applications" COMPONENT desktop)
string(TIMESTAMP day "%Y-%m-%d" UTC)
if(TICTACTOE_HOMEPAGE)
    string(REPLACE "&" "&amp;" address "${TICTACTOE_HOMEPAGE}")
    set(homepage "<url type=\"homepage\">${address}</url>")
endif()
configure_file(linux/metainfo.xml.in local.tictactoe.TicTacToe.metainfo.xml @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/local.tictactoe.TicTacToe.metainfo.xml"
    DESTINATION "${share}/metainfo" COMPONENT desktop)
install(FILES linux/tictactoe-mime.xml RENAME tictactoe.xml DESTINATION "${share}/mime/packages"
    COMPONENT desktop)
install(FILES "${icons}/tictactoe.svg" DESTINATION "${share}/icons/hicolor/scalable/apps"
    COMPONENT desktop)
foreach(size 16 32 48 64 128 256 512)
    install(FILES "${icons}/tictactoe-${size}.png" RENAME tictactoe.png
        DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" COMPONENT desktop)
endforeach()

function(install_compressed file destination component)
    get_filename_component(name "${file}" NAME)
    set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    install(CODE "execute_process(COMMAND gzip -9nc [[${file}]] OUTPUT_FILE [[${packed}]]
        COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
    install(FILES "${packed}" DESTINATION "${destination}" COMPONENT ${component})
endfunction()

foreach(page tictactoe.6 pbrain-tictactoe.6)
    install_compressed("${CMAKE_CURRENT_LIST_DIR}/${page}" "${CMAKE_INSTALL_MANDIR}/man6" desktop)
endforeach()

# package.sh names the packager; without one, there are install rules but no packages.
if(NOT TICTACTOE_PACKAGER)
    return()
endif()

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(linux/changelog.in changelog @ONLY)
install(TARGETS tictactoe pbrain-tictactoe DESTINATION games COMPONENT debian EXCLUDE_FROM_ALL)
install_compressed("${CMAKE_CURRENT_BINARY_DIR}/changelog" "${share}/doc/tictactoe" debian)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright DESTINATION "${share}/doc/tictactoe"
    COMPONENT debian)

set(TICTACTOE_QT_LICENCES /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3)
install_notices(licences portable)
find_library(TICTACTOE_SDL2 libSDL2-2.0.so.0 REQUIRED)
install(CODE "set(qt_plugins [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    set(sdl [[${TICTACTOE_SDL2}]])
    include([[${CMAKE_CURRENT_LIST_DIR}/bundle_qt.cmake]])" COMPONENT portable EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/components.cmake")
set(CPACK_PACKAGE_FILE_NAME "tictactoe-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "${TICTACTOE_PACKAGER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "noughts and crosses, and five in a row")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play against a friend or the computer on any board from 3x3 to 100x100, with
the clubs' rules, a coach, lessons and puzzles. It works by mouse, by keyboard
alone and by screen reader alone, in English, Czech and Russian.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libsdl2-2.0-0 (>= 2.0.22)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS orca)
