# Wolfe as other builds meet it. An instrumented library links only into instrumented programs.
if(WOLFE_SANITIZE OR WOLFE_COVERAGE OR CMAKE_CROSSCOMPILING OR NOT WOLFE_INSTALL
   OR NOT WOLFE_BUILD_PROGRAM)
  return()
endif()

# Every test below uses a tree that was installed in one place and then moved to another.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
wolfe_add_command_test(install_and_move ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
  -DPREFIX=${prefix} -P ${CMAKE_CURRENT_SOURCE_DIR}/install_and_move.cmake)
set_tests_properties(install_and_move PROPERTIES FIXTURES_SETUP installed)

set(environment WOLFE_PREFIX=${prefix} WOLFE_LIBDIR=${prefix}/${CMAKE_INSTALL_LIBDIR}
  WOLFE_VERSION=${PROJECT_VERSION} CMAKE=${CMAKE_COMMAND} CC=${CMAKE_C_COMPILER})
foreach(topic linking symbols embedding examples docs manual)
  wolfe_add_python_test(install_${topic} test_${topic}.py)
  set_tests_properties(install_${topic} PROPERTIES
    FIXTURES_REQUIRED installed ENVIRONMENT "${environment}")
endforeach()

if(wolfe_mpi_test_environment)
  wolfe_add_python_test(install_mpi test_mpi.py)
  set_tests_properties(install_mpi PROPERTIES
    FIXTURES_REQUIRED installed ENVIRONMENT "${environment};${wolfe_mpi_test_environment}")
endif()
