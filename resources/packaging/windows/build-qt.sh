#!/usr/bin/env bash
# Cross-builds a static qtbase for Windows from Debian's source package, once, into the folder
# given as the only argument: the source goes to FOLDER/source and the result to FOLDER/qt.
set -euo pipefail

cache=${1:?usage: build-qt.sh FOLDER}
here=$(cd "$(dirname "$0")" && pwd)
[[ -e $cache/qt/complete ]] && exit 0

# Source packages need deb-src entries. Private lists leave the system's apt as it is.
download_source() {
    local apt=$cache/apt file
    rm -rf "$apt"
    mkdir -p "$apt"/{sources,lists/partial,cache/archives/partial,download}
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $file ]] || continue
        sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$apt/sources/${file##*/}"
    done
    local options=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/sources"
                   -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache")
    apt-get "${options[@]}" update
    (cd "$apt/download" && apt-get "${options[@]}" source qt6-base)
    mv "$apt"/download/qt6-base-*/ "$cache/source"
    rm -rf "$apt"
}

[[ -d $cache/source ]] || download_source
# Without Direct2D, Qt 6.4 leaves out DirectWrite's fonts but still refers to them, so both go.
cmake -GNinja -S "$cache/source" -B "$cache/build" -DCMAKE_TOOLCHAIN_FILE="$here/mingw.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$cache/qt" \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
    -DFEATURE_{network,sql,dbus,xml,printsupport,concurrent,tabletevent,vulkan,direct2d}=OFF \
    -DFEATURE_{directwrite,jpeg,gif,pkg_config,androiddeployqt}=OFF \
    -DFEATURE_system_{zlib,png,freetype,harfbuzz,pcre2,doubleconversion}=OFF
cmake --build "$cache/build" --parallel "$(nproc)"
cmake --install "$cache/build"
rm -rf "$cache/build"
touch "$cache/qt/complete"
