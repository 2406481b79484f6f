#!/bin/sh
# Installs missing packages, builds Wolfe and runs every test.
# Arguments go to CMake. WOLFE_BUILD_DIR names the build folder, from the top of the checkout.
# WOLFE_SKIP_TESTS is a regular expression for tests to leave out.
set -eu
cd "$(dirname "$0")/.."
build=${WOLFE_BUILD_DIR:-build-tests}
jobs=$(nproc)

cmake/require-packages.sh binutils dpkg-dev file git libcmocka-dev libopenblas0-openmp \
    libopenblas0-serial libopenmpi-dev libsvm-dev libsvm-tools locales man-db openmpi-bin \
    python-is-python3 python3 python3-cvxopt python3-libsvm python3-numpy python3-scipy

cmake -S . -B "$build" -DWOLFE_BUILD_TESTS=ON -DPython3_EXECUTABLE=/usr/bin/python3 "$@"
cmake --build "$build" --parallel "$jobs"

# A locale with a decimal comma, made here so that the system's own are left alone.
LOCPATH=$(realpath "$build")/locales
if [ ! -d "$LOCPATH/de_DE.UTF-8" ]; then
    mkdir -p "$LOCPATH"
    localedef -i de_DE -f UTF-8 "$LOCPATH/de_DE.UTF-8"
fi
export LOCPATH

ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error \
    --exclude-regex "${WOLFE_SKIP_TESTS:-^$}"
