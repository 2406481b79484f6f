# libwolfe_mpi and wolfe-mpi, on ranks of this machine.
if(NOT TARGET wolfe_mpi OR NOT MPIEXEC_EXECUTABLE)
  return()
endif()

# Open MPI is to run as any user, with more ranks than cores, and with no network. The tests count
# the library's memory themselves, as a leak check would find MPI's.
set(environment OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
  OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_mpi_yield_when_idle=1
  OMPI_MCA_hwloc_base_binding_policy=none OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader
  OMP_WAIT_POLICY=passive OPENBLAS_NUM_THREADS=1 LSAN_OPTIONS=detect_leaks=0
  WOLFE_MPIEXEC=${MPIEXEC_EXECUTABLE})
set(wolfe_mpi_test_environment ${environment} PARENT_SCOPE)

# A rank that waits for a busy core holds up the rest at every message.
function(wolfe_give_all_cores test)
  set_tests_properties(${test} PROPERTIES ENVIRONMENT "${environment};${ARGN}" RUN_SERIAL ON)
endfunction()

add_library(wolfe_test_ranks STATIC counted.c matching.c ranks.c)
target_link_libraries(wolfe_test_ranks PUBLIC wolfe_test_forms wolfe_mpi_static)

function(wolfe_add_mpi_test topic)
  add_executable(mpi_${topic} test_${topic}.c)
  target_link_libraries(mpi_${topic} PRIVATE wolfe_test_ranks)
  foreach(ranks IN LISTS ARGN)
    wolfe_add_command_test(mpi_${topic}_${ranks}
      ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks} $<TARGET_FILE:mpi_${topic}>)
    wolfe_give_all_cores(mpi_${topic}_${ranks})
  endforeach()
endfunction()

wolfe_add_mpi_test(optimum 1 2 3 4)
wolfe_add_mpi_test(extras 2 3 4)
wolfe_add_mpi_test(search 2 3 4)
wolfe_add_mpi_test(failures 2 3)
wolfe_add_mpi_test(memory 2 4)

if(TARGET wolfe_mpi_program)
  wolfe_add_python_test(mpi_program test_program.py)
  wolfe_give_all_cores(mpi_program PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli
    WOLFE_PROGRAM=$<TARGET_FILE:wolfe_program> WOLFE_MPI_PROGRAM=$<TARGET_FILE:wolfe_mpi_program>)
endif()
