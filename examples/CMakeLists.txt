# The examples, as a project of their own on the installed library:
#   cmake -S examples -B BUILD -DCMAKE_PREFIX_PATH=PREFIX && cmake --build BUILD
cmake_minimum_required(VERSION 3.21)
project(wolfe_examples LANGUAGES C CXX)

find_package(wolfe REQUIRED)

function(add_example name)
  add_executable(${name} ${ARGN})
  target_compile_features(${name} PRIVATE c_std_99 cxx_std_11)
  target_link_libraries(${name} PRIVATE wolfe::wolfe)
endfunction()

add_example(first first.c)
add_example(iris iris.c iris_data.c)
add_example(sparse sparse.cpp)
