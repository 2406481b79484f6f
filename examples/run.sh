#!/bin/sh
# Installs missing packages, builds Wolfe, installs it under build-examples/prefix, builds the
# examples against that copy, and runs them, then the program on Iris. Plots go to build-examples.
set -eu
cd "$(dirname "$0")/.."
build="build-examples"
prefix=$PWD/$build/prefix

cmake/require-packages.sh

echo "Building Wolfe and installing it in $build/prefix"
cmake -S . -B $build/wolfe >/dev/null
cmake --build $build/wolfe --parallel "$(nproc)" >/dev/null
cmake --install $build/wolfe --prefix "$prefix" >/dev/null

echo "Building the examples against it"
cmake -S examples -B $build/examples -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build $build/examples --parallel "$(nproc)" >/dev/null

# Iris as LIBSVM text: every third flower for testing, and the others for training.
awk -F, -v train=$build/iris.train -v test=$build/iris.test 'NR > 1 {
    if (!($5 in label)) label[$5] = species++
    print label[$5], "1:" $1, "2:" $2, "3:" $3, "4:" $4 > ((NR - 1) % 3 ? train : test)
}' examples/data/iris.csv

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

show $build/examples/first
show $build/examples/sparse
show $build/examples/iris examples/data/iris.csv
show $build/examples/hard_iris examples/data/iris.csv
for example in hard_margin inseparable two_costs rings grid_search dual_ascent; do
    (cd $build && show examples/$example)
done
show $build/prefix/bin/wolfe train $build/iris.train $build/iris.model
show $build/prefix/bin/wolfe predict $build/iris.test $build/iris.model $build/iris.predictions
show $build/prefix/bin/wolfe plot --features 3,4 $build/iris.train $build/iris.model $build/iris.svg
