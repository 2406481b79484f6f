# Tests of the library through its public header.
find_path(LIBSVM_INCLUDE_DIR libsvm/svm.h REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)
find_package(Threads REQUIRED)

foreach(topic allocation arguments control external_kernels host labels matrices options
    single_rows)
  wolfe_add_test(library_${topic} test_${topic}.c)
endforeach()

# These run over the formulations, some with LIBSVM as their oracle.
add_library(wolfe_test_forms STATIC extreme.c forms.c oracle.c)
target_include_directories(wolfe_test_forms SYSTEM PUBLIC ${LIBSVM_INCLUDE_DIR})
target_link_libraries(wolfe_test_forms PUBLIC wolfe_test_support ${LIBSVM_LIBRARY})
foreach(topic checkpoint degenerate formulations ill_conditioned interruption multiclass
    probabilities properties random_forms refusals search validation warm_start weights)
  wolfe_add_test(library_${topic} test_${topic}.c)
  target_link_libraries(library_${topic} PRIVATE wolfe_test_forms)
endforeach()

# These depend on the vector code, so each runs once for every instruction set.
foreach(topic closed_form hard_margin linear numerics oracle prediction random references resources
    routes scaling)
  add_executable(library_${topic} test_${topic}.c instruction_set.c)
  target_link_libraries(library_${topic} PRIVATE wolfe_test_support)
  foreach(isa baseline avx2 avx512)
    wolfe_add_command_test(library_${topic}_${isa} library_${topic})
    set_tests_properties(library_${topic}_${isa} PROPERTIES ENVIRONMENT WOLFE_ISA=${isa})
  endforeach()
endforeach()

target_link_libraries(library_control PRIVATE Threads::Threads)
target_link_libraries(library_host PRIVATE Threads::Threads)
target_link_libraries(library_linear PRIVATE wolfe_test_forms)
target_link_libraries(library_oracle PRIVATE wolfe_test_forms)
target_link_options(library_checkpoint PRIVATE LINKER:--wrap=rename)
target_link_options(library_allocation PRIVATE LINKER:--wrap=malloc,--wrap=realloc)
target_link_libraries(library_single_rows PRIVATE Threads::Threads)
target_link_options(library_single_rows PRIVATE LINKER:--wrap=malloc,--wrap=realloc)

# The limits of a container, and those of OpenMP.
wolfe_add_test(library_container test_container.c)
target_link_options(library_container PRIVATE LINKER:--wrap=open)
wolfe_add_command_test(library_container_omp_num_threads library_container)
set_tests_properties(library_container_omp_num_threads PROPERTIES ENVIRONMENT OMP_NUM_THREADS=1)

# Each of Debian's OpenBLAS builds that is installed. With baseline vectors, Wolfe prefers OpenBLAS
# even on a processor that OpenBLAS does not know.
add_executable(library_blas test_blas.c)
target_link_libraries(library_blas PRIVATE wolfe_test_support)
target_link_options(library_blas PRIVATE LINKER:--wrap=cblas_sgemm,--wrap=cblas_dgemm)
foreach(build pthread openmp serial)
  set(folder /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/openblas-${build})
  wolfe_add_command_test(library_blas_${build} library_blas ${build})
  set_tests_properties(library_blas_${build} PROPERTIES
    ENVIRONMENT "LD_LIBRARY_PATH=${folder};WOLFE_ISA=baseline")
  if(NOT EXISTS ${folder}/libopenblas.so.0)
    set_tests_properties(library_blas_${build} PROPERTIES DISABLED ON)
  endif()
endforeach()

# The same bits from run to run, and from the one file that uses OpenMP when compiled without it.
add_library(wolfe_serial_loop OBJECT ${PROJECT_SOURCE_DIR}/src/base/parallel.c)
target_include_directories(wolfe_serial_loop PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
foreach(name reproducible reproducible_serial)
  add_executable(library_${name} test_reproducible.c)
  target_link_libraries(library_${name} PRIVATE wolfe_test_forms)
  wolfe_add_command_test(library_${name} library_${name} ${name}.sum)
  set_tests_properties(library_${name} PROPERTIES FIXTURES_SETUP checksums)
endforeach()
target_link_libraries(library_reproducible_serial PRIVATE wolfe_serial_loop)
wolfe_add_command_test(library_without_openmp
  ${CMAKE_COMMAND} -E compare_files reproducible.sum reproducible_serial.sum)
set_tests_properties(library_without_openmp PROPERTIES FIXTURES_REQUIRED checksums)

wolfe_add_test(library_every_function test_every_function.c sweep.c)
target_compile_definitions(library_every_function PRIVATE
  WOLFE_HEADER_PATH="${PROJECT_SOURCE_DIR}/include/wolfe/svm.h")
wolfe_add_test(library_huge test_huge.c)

# A host that links none of the library's dependencies.
add_executable(library_unloading test_unloading.c)
target_include_directories(library_unloading PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(library_unloading PRIVATE _GNU_SOURCE
  WOLFE_IRIS_PATH="${PROJECT_SOURCE_DIR}/examples/data/iris.csv")
target_link_libraries(library_unloading PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(library_unloading wolfe)
wolfe_add_command_test(library_unloading library_unloading $<TARGET_FILE:wolfe>)
