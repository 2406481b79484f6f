# The drop-in for LIBSVM, and the Debian package that carries it.
if(NOT WOLFE_BUILD_LIBSVM)
  return()
endif()

foreach(soname 3 4)
  add_executable(libsvm${soname}_interface test_interface.c)
  target_link_libraries(libsvm${soname}_interface PRIVATE wolfe_libsvm${soname} PkgConfig::CMocka m)
  wolfe_add_command_test(libsvm${soname}_interface libsvm${soname}_interface)
endforeach()

# The rest load the libraries into programs that were built elsewhere.
if(WOLFE_SANITIZE OR CMAKE_CROSSCOMPILING)
  return()
endif()
set(topics programs bindings)
if(WOLFE_INSTALL AND WOLFE_BUILD_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT WOLFE_COVERAGE)
  list(APPEND topics package)
endif()
set(environment WOLFE_BUILD=${PROJECT_BINARY_DIR} CPACK=${CMAKE_CPACK_COMMAND}
  CC=${CMAKE_C_COMPILER} OMP_WAIT_POLICY=passive OPENBLAS_NUM_THREADS=1)
foreach(topic IN LISTS topics)
  wolfe_add_python_test(libsvm_${topic} test_${topic}.py)
  set_tests_properties(libsvm_${topic} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
