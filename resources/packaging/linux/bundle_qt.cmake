# Runs at install time. Copies Qt and all else that the program loads, except the C and C++
# runtimes and the libraries of Wayland, ALSA and the graphics card, which must match the system's
# drivers. Each file then finds the others wherever the folder is moved.
cmake_policy(VERSION 3.25)
set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

function(set_search_path file path)
    execute_process(COMMAND patchelf --set-rpath "${path}" "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(bundle source destination search_path)
    file(REAL_PATH "${source}" real)
    get_filename_component(folder "${destination}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${real}" "${destination}")
    set_search_path("${destination}" "${search_path}")

    # With /lib merged into /usr, dpkg may know the file by either name.
    string(REGEX REPLACE "^/usr" "*" pattern "${real}")
    execute_process(COMMAND dpkg-query -S "${pattern}" OUTPUT_VARIABLE owner
        COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${root}/licences/${package}.txt")
endfunction()

set(plugins
    platforms/libqxcb.so platforms/libqwayland-generic.so
    # For drawing a picture of a game without a display.
    platforms/libqoffscreen.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    # Without this one, Qt draws no title bar under Wayland.
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so)
foreach(plugin IN LISTS plugins)
    bundle("${qt_plugins}/${plugin}" "${root}/plugins/${plugin}" "$ORIGIN/../../lib")
endforeach()

# The game loads this one by name, for its sounds.
bundle("${sdl}" "${root}/lib/libSDL2-2.0.so.0" "$ORIGIN")

list(TRANSFORM plugins PREPEND "${qt_plugins}/")
file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR libraries
    EXECUTABLES "${root}/bin/tictactoe" MODULES ${plugins} "${sdl}"
    PRE_EXCLUDE_REGEXES "^ld-linux" "^libwayland-" "^lib(asound|drm|gbm)\\.so"
        "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
foreach(library IN LISTS libraries)
    get_filename_component(name "${library}" NAME)
    bundle("${library}" "${root}/lib/${name}" "$ORIGIN")
endforeach()

set_search_path("${root}/bin/tictactoe" "$ORIGIN/../lib")
file(WRITE "${root}/bin/qt.conf" "[Paths]\nPrefix=..\nPlugins=plugins\n")
file(CREATE_LINK bin/tictactoe "${root}/tictactoe" SYMBOLIC)
