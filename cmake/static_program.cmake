# Sets wolfe_static_dependencies to the flags that link OpenBLAS, zlib and GCC's OpenMP runtime into
# the program, if that is wanted and the system has the static libraries. Loading the shared ones
# takes longer than training on a few hundred rows. The C library stays shared, as its iconv loads
# modules that must be of the same version.
include(CheckCSourceCompiles)
include(CMakePushCheckState)

set(wolfe_static_dependencies "")
if(WOLFE_STATIC_PROGRAM AND NOT WOLFE_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  set(archives ${OpenBLAS_LDFLAGS} -lz)
  set(shared -lm -lpthread -ldl)
  list(REMOVE_ITEM archives ${shared})
  if(WOLFE_OPENMP AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    list(APPEND archives -lgomp)
  elseif(WOLFE_OPENMP)
    list(PREPEND shared ${OpenMP_C_FLAGS})
  endif()

  cmake_push_check_state(RESET)
  set(CMAKE_REQUIRED_FLAGS "${OpenMP_C_FLAGS}")
  set(CMAKE_REQUIRED_LIBRARIES -Wl,-Bstatic ${archives} -Wl,-Bdynamic ${shared})
  check_c_source_compiles("
    void cblas_sgemm(void), gzread(void);
    int main(void) {
      #pragma omp parallel
      cblas_sgemm(), gzread();
    }" WOLFE_HAS_STATIC_DEPENDENCIES)
  if(WOLFE_HAS_STATIC_DEPENDENCIES)
    set(wolfe_static_dependencies ${CMAKE_REQUIRED_LIBRARIES})
  endif()
  cmake_pop_check_state()
endif()
