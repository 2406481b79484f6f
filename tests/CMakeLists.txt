# The test suite: CMocka programs and scripts, run by CTest.
pkg_check_modules(CMocka REQUIRED IMPORTED_TARGET cmocka)

# What every C file of the tests is built with. Headers are named from src/ or tests/.
add_library(wolfe_test_settings INTERFACE)
target_include_directories(wolfe_test_settings INTERFACE .)
target_compile_definitions(wolfe_test_settings INTERFACE
  WOLFE_IRIS_PATH="${PROJECT_SOURCE_DIR}/examples/data/iris.csv")
target_link_libraries(wolfe_test_settings INTERFACE wolfe_static wolfe_internal PkgConfig::CMocka)

# wolfe_add_command_test(NAME command...): a test that runs a command. Exit code 77 means skipped.
function(wolfe_add_command_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

# wolfe_add_test(NAME source...): a CMocka program. NAME names both the target and the test.
function(wolfe_add_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE
    $<TARGET_NAME_IF_EXISTS:wolfe_test_support> wolfe_test_settings)
  wolfe_add_command_test(${name} ${name})
endfunction()

# wolfe_add_python_test(NAME script): a unittest script, which can import its neighbours.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
function(wolfe_add_python_test name script)
  wolfe_add_command_test(${name} ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()

foreach(folder support io fuzz library theory abi internal cli libsvm mpi install bench)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
