#!/bin/sh
# Installs what building Wolfe needs, and the Debian packages named as arguments, where missing.
set -eu
set -- build-essential cmake pkg-config libopenblas-dev zlib1g-dev "$@"

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu: install the equivalents of these yourself: $*" >&2
    exit 0
fi

missing=
for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing:$missing" >&2
as_root apt-get update -q
# shellcheck disable=SC2086 # one word for each package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
