# Build type, language, warnings and sanitizers for all of Wolfe's targets.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug" FORCE)
endif()

# An embedding project that says nothing of optimisation still gets an optimised Wolfe.
if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
  add_compile_options($<$<CONFIG:>:-O3>)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
  # All meant: & on conditions, to avoid a branch; fields left at zero; offsets into a literal.
  add_compile_options(-Wno-bitwise-instead-of-logical -Wno-missing-field-initializers
                      -Wno-string-plus-int)
endif()
if(WOLFE_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

if(WOLFE_SANITIZE)
  add_compile_options(-fsanitize=${WOLFE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${WOLFE_SANITIZE})
endif()

# Only object libraries are counted, which leaves out most of the tests. Threads would corrupt plain
# counters, but atomic ones are too slow for the hot loops.
if(WOLFE_COVERAGE)
  add_compile_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,OBJECT_LIBRARY>:--coverage>
    -fprofile-update=$<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,wolfe_objects>,atomic,single>)
  add_link_options(--coverage)
endif()
