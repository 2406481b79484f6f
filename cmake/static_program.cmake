# Sets wolfe_static_dependencies to the flags that link all of the program statically, if that is
# wanted and the system has the static libraries. Loading the shared ones takes longer than training
# on a few hundred rows.
include(CheckCSourceCompiles)
include(CMakePushCheckState)

set(wolfe_static_dependencies "")
if(WOLFE_STATIC_PROGRAM AND NOT WOLFE_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  cmake_push_check_state(RESET)
  set(CMAKE_REQUIRED_FLAGS "${OpenMP_C_FLAGS} -fPIE")
  set(CMAKE_REQUIRED_LIBRARIES -static-pie ${OpenBLAS_LDFLAGS} -lz ${OpenMP_C_FLAGS} -lm)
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
