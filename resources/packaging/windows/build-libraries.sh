#!/usr/bin/env bash
# Cross-builds a static qtbase and SDL 2 for Windows from Debian's source packages, once, into
# the folder given as the only argument. FOLDER/licences gets their copyright files.
set -euo pipefail

cache=${1:?usage: build-libraries.sh FOLDER}
here=$(cd "$(dirname "$0")" && pwd)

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
    (cd "$apt/download" && apt-get "${options[@]}" source "$1")
    mv "$apt/download/$1"-*/ "$cache/$1/source"
    rm -rf "$apt"
}

# build SOURCE_PACKAGE CMAKE_OPTION...
build() {
    local folder=$cache/$1
    [[ -e $folder/complete ]] && return
    mkdir -p "$folder" "$cache/licences"
    [[ -d $folder/source ]] || download_source "$1"
    cmake -GNinja -S "$folder/source" -B "$folder/build" --toolchain "$here/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=Release --install-prefix "$cache/prefix" "${@:2}"
    cmake --build "$folder/build" --parallel "$(nproc)"
    cmake --install "$folder/build"
    cp "$folder/source/debian/copyright" "$cache/licences/$1.txt"
    rm -rf "$folder/build"
    touch "$folder/complete"
}

# Direct2D stays, since DirectWrite's fonts do not build without it.
build qt6-base -DBUILD_SHARED_LIBS=OFF -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
    -DFEATURE_{network,sql,dbus,xml,printsupport,concurrent,tabletevent,vulkan}=OFF \
    -DFEATURE_{jpeg,gif,pkg_config,androiddeployqt,direct2d1_1,pdf,textodfwriter}=OFF \
    -DFEATURE_system_{zlib,png,freetype,harfbuzz,pcre2,doubleconversion}=OFF

# The game uses only its sound.
build libsdl2 -DSDL_{SHARED,TEST,VIDEO,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,LOCALE,MISC}=OFF
