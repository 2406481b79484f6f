# Finds what the library links, as the list of targets wolfe_dependencies.
option(WOLFE_OPENMP "Use OpenMP; without it, all work is done on the calling thread" ON)

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)
set(wolfe_dependencies PkgConfig::OpenBLAS ZLIB::ZLIB Threads::Threads m)
if(WOLFE_OPENMP)
  find_package(OpenMP REQUIRED COMPONENTS C)
  list(APPEND wolfe_dependencies OpenMP::OpenMP_C)
endif()

# Only src/mpi and wolfe-mpi use it.
if(WOLFE_BUILD_MPI)
  find_package(MPI 3.0 COMPONENTS C)
endif()
