# Builds Wolfe. Every setting is scoped to this folder, so none reaches a project that embeds it.
cmake_minimum_required(VERSION 3.21)

include(cmake/version.cmake)
project(wolfe VERSION ${wolfe_header_version} LANGUAGES C
        DESCRIPTION "Support vector machines, solved through the Wolfe dual")

option(WOLFE_BUILD_PROGRAM "Build the wolfe program" ${PROJECT_IS_TOP_LEVEL})
option(WOLFE_STATIC_PROGRAM "Link OpenBLAS, zlib and libgomp into the program, if possible" ON)
option(WOLFE_BUILD_LIBSVM "Build the drop-in for LIBSVM" ${PROJECT_IS_TOP_LEVEL})
option(WOLFE_BUILD_MPI "Build libwolfe_mpi and wolfe-mpi, if MPI is found" ${PROJECT_IS_TOP_LEVEL})
option(WOLFE_BUILD_TESTS "Build the tests, which need CMocka" OFF)
option(WOLFE_INSTALL "Add Wolfe's install rules" ${PROJECT_IS_TOP_LEVEL})
option(WOLFE_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(WOLFE_COVERAGE "Count executed lines, for gcov" OFF)
set(WOLFE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(src)

if(WOLFE_INSTALL)
  include(cmake/install.cmake)
endif()
if(WOLFE_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()
if(WOLFE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
