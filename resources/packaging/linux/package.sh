#!/usr/bin/env bash
# Builds the .deb and the portable archive into build/packages/.
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=resources/packaging/debian.sh
source resources/packaging/debian.sh
need "${game_packages[@]}" dpkg-dev file patchelf qt6-wayland

# A .deb must name someone to write to: Debian's usual variables, else the latest commit's author.
if [[ -n ${DEBEMAIL-} ]]; then
    packager="${DEBFULLNAME:-$(id -un)} <$DEBEMAIL>"
elif ! packager=$(git log -1 --format='%an <%ae>' 2>/dev/null); then
    echo "Set DEBFULLNAME and DEBEMAIL to name the package's maintainer." >&2
    exit 1
fi

cmake --preset release -DTICTACTOE_PACKAGER="$packager" -DTICTACTOE_HOMEPAGE="${HOMEPAGE-}"
cmake --build --preset release
cpack --config build/release/CPackConfig.cmake
rm -rf build/packages/_CPack_Packages
