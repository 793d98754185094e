# shellcheck shell=bash
# Runs checks in stages. Source it from the project's root.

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

# For the trials of an upgrade. Debian 13 sees it as build/last-release.
unpack_last_release() {
    local last_release=aa6dbc4
    if [[ ! -d build/debian13/last-release ]]; then
        mkdir -p build/debian13
        git archive --prefix=last-release/ "$last_release" | tar -x -C build/debian13
    fi
}
