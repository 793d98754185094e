enable_language(RC)
configure_file(windows/tictactoe.rc.in tictactoe.rc @ONLY)
target_sources(tictactoe PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/tictactoe.rc")

install(TARGETS tictactoe pbrain-tictactoe DESTINATION bin COMPONENT game)
install_shared_qt()
install_notices(licences game)

set(CPACK_GENERATOR NSIS)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME "tictactoe-${PROJECT_VERSION}-windows-x64-setup")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Tic-Tac-Toe)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Tic-Tac-Toe)
set(CPACK_PACKAGE_EXECUTABLES tictactoe Tic-Tac-Toe)
set(CPACK_NSIS_PACKAGE_NAME Tic-Tac-Toe)
set(CPACK_NSIS_DISPLAY_NAME Tic-Tac-Toe)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_MUI_ICON "${icons}/tictactoe.ico")
set(CPACK_NSIS_MUI_UNIICON "${icons}/tictactoe.ico")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\tictactoe.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
if(CMAKE_CROSSCOMPILING)
    # The NSIS that runs on Windows comes with 32-bit stubs alone; those install the same files.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()

# The player's data is under AppData, which the uninstaller never touches.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\.psq" "" "TicTacToe.Game"
  WriteRegStr SHCTX "Software\Classes\TicTacToe.Game" "" "Tic-Tac-Toe game"
  WriteRegStr SHCTX "Software\Classes\TicTacToe.Game\DefaultIcon" "" "$INSTDIR\bin\tictactoe.exe,0"
  WriteRegStr SHCTX "Software\Classes\TicTacToe.Game\shell\open\command" "" '"$INSTDIR\bin\tictactoe.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey SHCTX "Software\Classes\TicTacToe.Game"
  ReadRegStr $0 SHCTX "Software\Classes\.psq" ""
  StrCmp $0 "TicTacToe.Game" 0 +2
  DeleteRegKey SHCTX "Software\Classes\.psq"
]])
