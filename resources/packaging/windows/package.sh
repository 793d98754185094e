#!/usr/bin/env bash
# Cross-builds the Windows programs and their installer into build/packages/.
set -euo pipefail
cd "$(dirname "$0")/../../.."

# Before Qt 6.8 nothing is announced on Windows, and cross-building needs that Qt's own tools.
if [[ ${1-} != --here ]]; then
    resources/packaging/in-debian13 resources/packaging/windows/package.sh --here
    mkdir -p build/packages
    cp build/debian13/packages/*.exe build/packages/
    exit
fi

# shellcheck source=resources/packaging/windows/cross.sh
source resources/packaging/windows/cross.sh
configure_for_windows . build/windows -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
cmake --build build/windows --target tictactoe pbrain-tictactoe
cpack --config build/windows/CPackConfig.cmake
rm -rf build/packages/_CPack_Packages
for program in tictactoe pbrain-tictactoe; do
    x86_64-w64-mingw32-strip -o "build/packages/$program.exe" "build/windows/bin/$program.exe"
done
