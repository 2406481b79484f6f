# Finds what the library links, as the list of targets wolfe_dependencies.
find_package(OpenMP REQUIRED COMPONENTS C)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)
set(wolfe_dependencies PkgConfig::OpenBLAS ZLIB::ZLIB OpenMP::OpenMP_C m)
