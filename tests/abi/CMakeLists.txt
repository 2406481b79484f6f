# The stored models, which every later version must load and predict from.
add_library(wolfe_stored_kinds STATIC kinds.c)
target_link_libraries(wolfe_stored_kinds PUBLIC wolfe_test_support)
target_compile_definitions(wolfe_stored_kinds PUBLIC WOLFE_ABI_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(abi_store_models store_models.c)
target_link_libraries(abi_store_models PRIVATE wolfe_stored_kinds)

add_executable(abi_models test_models.c ../library/instruction_set.c)
target_link_libraries(abi_models PRIVATE wolfe_stored_kinds)
foreach(isa baseline avx2 avx512)
  wolfe_add_command_test(abi_models_${isa} abi_models)
  set_tests_properties(abi_models_${isa} PROPERTIES ENVIRONMENT WOLFE_ISA=${isa})
endforeach()
