#!/usr/bin/env bash
# Cross-builds the Windows program and its installer into build/packages/.
# With --test, builds the tests instead and runs them under Wine.
set -euo pipefail
cd "$(dirname "$0")/../../.."
here=$PWD/resources/packaging/windows
# shellcheck source=resources/packaging/debian.sh
source resources/packaging/debian.sh
need "${game_packages[@]}" g++-mingw-w64-x86-64-posix qt6-base-private-dev dpkg-dev nsis

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/windows-qt
"$here/build-qt.sh" "$cache"

host=/usr/lib/$(gcc -dumpmachine)/cmake
licences=(/usr/share/common-licenses/{LGPL-3,GPL-3} "$cache/Qt-copyright.txt")
cp "$cache/source/debian/copyright" "$cache/Qt-copyright.txt"
configure() {
    cmake --preset release -B build/windows --toolchain "$here/mingw.cmake" \
        -DCMAKE_PREFIX_PATH="$cache/qt;$cache/googletest" -DCMAKE_EXE_LINKER_FLAGS=-static \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host" \
        -DQt6LinguistTools_DIR="$host/Qt6LinguistTools" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -DTICTACTOE_QT_LICENCES="$(IFS=';' && echo "${licences[*]}")" "$@"
}

if [[ ${1-} == --test ]]; then
    need "${test_packages[@]}" googletest wine wine64
    cmake -GNinja -S /usr/src/googletest -B "$cache/googletest/build" \
        --toolchain "$here/mingw.cmake" --install-prefix "$cache/googletest"
    cmake --build "$cache/googletest/build" --target install
    configure -DTICTACTOE_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    cmake --build build/windows
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
    # Each program runs whole, as Wine would take longer to start than most tests do to run.
    # shellcheck disable=SC2016  # The inner shell expands it.
    exec tests/desktop/private-desktop bash -ec 'unset QT_QPA_PLATFORM
        wine winecfg -v win10
        for tests in build/windows/bin/*_tests.exe; do wine "$tests" --gtest_brief=1; done'
fi

configure
cmake --build build/windows --target tictactoe pbrain-tictactoe
cpack --config build/windows/CPackConfig.cmake
rm -rf build/packages/_CPack_Packages
x86_64-w64-mingw32-strip -o build/packages/tictactoe.exe build/windows/bin/tictactoe.exe
