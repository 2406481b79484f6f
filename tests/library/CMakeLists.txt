# Tests of the library through its public header.
find_path(LIBSVM_INCLUDE_DIR libsvm/svm.h REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)
find_package(Threads REQUIRED)

foreach(topic allocation arguments control external_kernels host labels matrices options
    single_rows)
  wolfe_add_test(library_${topic} test_${topic}.c)
endforeach()

# These run over the formulations, some with LIBSVM as their oracle.
add_library(wolfe_test_forms STATIC forms.c oracle.c)
target_include_directories(wolfe_test_forms SYSTEM PUBLIC ${LIBSVM_INCLUDE_DIR})
target_link_libraries(wolfe_test_forms PUBLIC wolfe_test_support ${LIBSVM_LIBRARY})
foreach(topic degenerate formulations interruption multiclass probabilities random_forms
    refusals search validation warm_start weights)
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
target_link_options(library_allocation PRIVATE LINKER:--wrap=malloc,--wrap=realloc,--wrap=free)
target_link_libraries(library_single_rows PRIVATE Threads::Threads)
target_link_options(library_single_rows PRIVATE LINKER:--wrap=malloc,--wrap=realloc)
