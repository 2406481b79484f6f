cmake_minimum_required(VERSION 3.21)
project(wolfe VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
find_package(OpenMP REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)

# Settings for every translation unit of the library.
add_library(wolfe_internal INTERFACE)
target_include_directories(wolfe_internal INTERFACE include src)
target_compile_definitions(wolfe_internal INTERFACE _GNU_SOURCE)
target_compile_options(wolfe_internal INTERFACE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
target_link_libraries(wolfe_internal INTERFACE OpenMP::OpenMP_C ZLIB::ZLIB PkgConfig::OpenBLAS m)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

add_subdirectory(src)
