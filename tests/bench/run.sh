#!/usr/bin/env bash
# Installs what the benchmark lacks, builds Wolfe in build-bench/ and runs the cases. See --help.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
build=$checkout/build-bench

install_missing() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Standard output is kept for the tables.
{
    install_missing build-essential cmake pkg-config libopenblas-dev zlib1g-dev python3-venv \
        dataset-fashion-mnist
    [[ -x $build/venv/bin/pip ]] || python3 -m venv "$build/venv"
    "$build/venv/bin/pip" install --quiet --disable-pip-version-check -r "$here/requirements.txt"
    cmake -S "$checkout" -B "$build" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
    cmake --build "$build" --target wolfe --parallel "$(nproc)"
} >&2

exec "$build/venv/bin/python" "$here/bench.py" "$@"
