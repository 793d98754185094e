# shellcheck shell=bash disable=SC2034  # The lists are for the scripts that source this file.

game_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools
               qt6-translations-l10n qt6-qpa-plugins libgl-dev fonts-dejavu-core libsdl2-dev
               libsqlite3-dev libuchardet-dev libfontconfig-dev)
test_packages=(libgtest-dev libgmock-dev python3 xvfb xdotool openbox orca at-spi2-core
               dbus-daemon dbus-bin x11-xkb-utils xkb-data procps)
# For tests/systems.
observer_packages=(scrot x11-utils pulseaudio pulseaudio-utils)
# The sound tests run their own PulseAudio. Installing it would displace a desktop's PipeWire.
if [[ -n ${CI-} ]] || ! command -v pipewire >/dev/null; then
    test_packages+=(pulseaudio pulseaudio-utils)
fi

# need PACKAGE...: installs those that are missing, and says which.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. The game needs a C++20" \
             "compiler, CMake 3.25, Ninja, Qt 6.4 or later (qtbase, qttools and qttranslations)," \
             "SDL 2, SQLite, uchardet and iconv. On Debian, this command needs: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
    fi
    # One unreachable repository need not stop the installation.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
