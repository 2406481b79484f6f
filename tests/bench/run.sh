#!/usr/bin/env bash
# Installs what the benchmark lacks, builds Wolfe in build-bench/ and runs the cases. See --help.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
build=$checkout/build-bench

# Standard output is kept for the tables.
{
    "$checkout/cmake/require-packages.sh" python3-venv dataset-fashion-mnist libsvm-dev libsvm-tools \
        libopenmpi-dev openmpi-bin
    [[ -x $build/venv/bin/pip ]] || /usr/bin/python3 -m venv "$build/venv"
    "$build/venv/bin/pip" install --quiet --disable-pip-version-check -r "$here/requirements.txt"
    cmake -S "$checkout" -B "$build" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
    cmake --build "$build" --target wolfe wolfe_program wolfe_mpi_static --parallel "$(nproc)"
} >&2

exec "$build/venv/bin/python" "$here/bench.py" "$@"
