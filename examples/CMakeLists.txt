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
add_example(sparse sparse.cpp)

add_library(common STATIC common.c iris_data.c)
target_compile_features(common PRIVATE c_std_99)
target_link_libraries(common PRIVATE wolfe::wolfe m)
foreach(name iris hard_margin hard_iris inseparable two_costs rings grid_search dual_ascent)
  add_example(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE common m)
endforeach()
