# shellcheck shell=bash
# Sets up cross-building for Windows. Source it from the project's root, in Debian 13.
# shellcheck source=resources/packaging/debian.sh
source resources/packaging/debian.sh
need "${game_packages[@]}" g++-mingw-w64-x86-64-posix qt6-base-private-dev dpkg-dev nsis tcl

toolchain=$PWD/resources/packaging/windows/mingw.cmake
libraries=$HOME/.cache/tictactoe/windows
resources/packaging/windows/build-libraries.sh "$libraries"

# configure_for_windows SOURCE BUILD [CMAKE_OPTION...]
configure_for_windows() {
    local host licences=(/usr/share/common-licenses/{LGPL-3,GPL-3} "$libraries"/licences/*)
    host=/usr/lib/$(gcc -dumpmachine)/cmake
    # Debian's Qt skips its plugins by default, and without them no window opens.
    cmake -S "$1" -B "$2" --preset release --toolchain "$toolchain" --log-level=WARNING \
        -DCMAKE_{PREFIX,FIND_ROOT}_PATH="$libraries/prefix" -DCMAKE_EXE_LINKER_FLAGS=-static \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host" -DQT_SKIP_AUTO_PLUGIN_INCLUSION=OFF \
        -DQt6LinguistTools_DIR="$host/Qt6LinguistTools" \
        -DTICTACTOE_QT_LICENCES="$(IFS=';' && echo "${licences[*]}")" "${@:3}"
}
