enable_language(RC)
configure_file(windows/tictactoe.rc.in tictactoe.rc @ONLY)
target_sources(tictactoe PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/tictactoe.rc")

install(TARGETS tictactoe pbrain-tictactoe DESTINATION bin COMPONENT game)
if(MSVC)
    # A clean computer lacks Microsoft's C++ runtime. Qt's tool would add only its installer.
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION bin)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT game)
    include(InstallRequiredSystemLibraries)
endif()
install_shared_qt(NO_COMPILER_RUNTIME)
install_notices(licences game)

set(CPACK_GENERATOR NSIS)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME "tictactoe-${PROJECT_VERSION}-windows-x64-setup")
# For NSIS.template.in. CPack's own cannot upgrade in place, and asks its questions in English.
set(CPACK_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CPACK_TICTACTOE_ICON "${icons}/tictactoe.ico")
if(CMAKE_CROSSCOMPILING)
    # The NSIS that runs on Windows comes with 32-bit stubs alone; those install the same files.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
else()
    cmake_path(NATIVE_PATH CPACK_TICTACTOE_ICON CPACK_TICTACTOE_ICON)
endif()
