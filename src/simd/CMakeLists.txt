target_sources(wolfe_objects PRIVATE dispatch.c)

# Builds loops.c in float and in double for one instruction set, given its compiler flags.
function(wolfe_add_loops isa)
  foreach(bits 32 64)
    set(name wolfe_loops_${isa}_${bits})
    add_library(${name} OBJECT loops.c)
    target_link_libraries(${name} PRIVATE wolfe_internal)
    target_compile_definitions(${name} PRIVATE REAL_BITS=${bits} LOOPS_NAME=${name})
    # GCC's temporary expression replacement would undo the interleaving in elementary.h.
    target_compile_options(${name} PRIVATE -ffp-contract=fast ${ARGN}
                                           $<$<C_COMPILER_ID:GNU>:-fno-tree-ter>)
    set_property(GLOBAL APPEND PROPERTY WOLFE_EXTRA_OBJECTS ${name})
  endforeach()
endfunction()

wolfe_add_loops(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  wolfe_add_loops(avx2 -mavx2 -mfma)
  wolfe_add_loops(avx512 -mavx512f -mavx512dq -mavx512bw -mfma)
endif()
