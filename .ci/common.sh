# shellcheck shell=bash
# What the scripts in this folder share. It changes to the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# shellcheck source=resources/packaging/debian.sh
source resources/packaging/debian.sh

lint_packages=(git clang-format clang-tidy shellcheck flake8 mypy desktop-file-utils)
need "${game_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"

if command -v ccache >/dev/null; then
    # Paths are made relative, so that a clone in another folder finds the same results.
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
fi

failed=()

# stage NAME COMMAND...: runs the command, and goes on if it fails.
stage() {
    local start=$SECONDS
    echo "== $1"
    "${@:2}" || failed+=("$1")
    echo "== $1 took $((SECONDS - start)) s"
}

verdict() {
    ((${#failed[@]} == 0)) || { echo "Failed: ${failed[*]}" >&2 && return 1; }
}

# test_preset PRESET [CTEST_ARGUMENT...]
test_preset() {
    cmake --preset "$1" --log-level=WARNING >/dev/null &&
        cmake --build --preset "$1" -- -k 0 &&
        ctest --preset "$@"
}
