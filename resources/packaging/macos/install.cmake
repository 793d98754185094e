set_source_files_properties("${icons}/tictactoe.icns" TARGET_DIRECTORY tictactoe
    PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
target_sources(tictactoe PRIVATE "${icons}/tictactoe.icns")
set_target_properties(tictactoe PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_LIST_DIR}/Info.plist.in"
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")

install(TARGETS tictactoe BUNDLE DESTINATION . COMPONENT game)
install(TARGETS pbrain-tictactoe DESTINATION tictactoe.app/Contents/MacOS COMPONENT game)
install_notices(tictactoe.app/Contents/Resources/licences game)
install_shared_qt()
# Last, since every step above changes the bundle. Apple Silicon calls an unsigned one damaged.
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/tictactoe.app")
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --verify --deep --strict "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]] COMPONENT game)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME "tictactoe-${PROJECT_VERSION}-macos")
# The licences are in the bundle, and ask for no agreement.
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_DMG_VOLUME_NAME Tic-Tac-Toe)
