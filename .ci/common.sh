# shellcheck shell=bash
# What the scripts in this folder share. It changes to the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# shellcheck source=resources/packaging/debian.sh
source resources/packaging/debian.sh
# shellcheck source=.ci/stages.sh
source .ci/stages.sh

ci_packages=(git clang libclang-rt-dev lld llvm clang-format clang-tidy shellcheck flake8 mypy
             desktop-file-utils mingw-w64-common)
need "${game_packages[@]}" "${test_packages[@]}" "${ci_packages[@]}"

# build_preset PRESET [BUILD_OPTION...]
build_preset() {
    cmake --preset "$1" --log-level=WARNING >/dev/null && cmake --build --preset "$@" -- -k 0
}
