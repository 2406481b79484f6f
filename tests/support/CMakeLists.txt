# Helpers for every C test, written on the public header alone.
add_library(wolfe_test_support STATIC
  assertions.c capped.c checker.c dataset.c files.c random.c reference.c training.c view.c)
target_link_libraries(wolfe_test_support PUBLIC wolfe_test_settings)
string(COMPARE NOTEQUAL "${WOLFE_SANITIZE}" "" sanitized)
set_source_files_properties(capped.c PROPERTIES COMPILE_DEFINITIONS WOLFE_SANITIZED=${sanitized})
