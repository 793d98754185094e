# Install rules and CPack. The component "game" holds the programs; each system adds its own.

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(CPACK_PACKAGE_VENDOR "The Tic-Tac-Toe developers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_SOURCE_DIR}/build/packages")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Our licence, and what the LGPL asks of a package that carries Qt.
function(install_notices destination component)
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME LICENSE.txt
        DESTINATION "${destination}" COMPONENT ${component})
    configure_file(QT-NOTICE.txt.in QT-NOTICE.txt @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/QT-NOTICE.txt" ${TICTACTOE_QT_LICENCES}
        DESTINATION "${destination}" COMPONENT ${component})
endfunction()

# Copies a shared Qt beside the program, with Qt's own tool, which gets the arguments.
function(install_shared_qt)
    get_target_property(type Qt6::Core TYPE)
    if(type STREQUAL "SHARED_LIBRARY" AND Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        qt_generate_deploy_app_script(TARGET tictactoe OUTPUT_SCRIPT script NO_TRANSLATIONS ${ARGN})
        install(SCRIPT "${script}" COMPONENT game)
    endif()
endfunction()

if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()
include(CPack)
