# The static and the shared library, made from one set of objects, and the program.

# What every translation unit of the library is compiled with.
add_library(wolfe_internal INTERFACE)
target_include_directories(wolfe_internal INTERFACE ${PROJECT_SOURCE_DIR}/include .)
target_compile_definitions(wolfe_internal INTERFACE _GNU_SOURCE)
target_link_libraries(wolfe_internal INTERFACE ${wolfe_dependencies})

# Each folder adds its files to wolfe_objects. One that needs other compiler flags makes its own
# object library and appends the name to the global property WOLFE_EXTRA_OBJECTS.
add_library(wolfe_objects OBJECT)
target_link_libraries(wolfe_objects PRIVATE wolfe_internal)

# A folder includes only folders before it in this list, which .ci/check_layout.py reads.
set(library_folders base simd blas data options kernel cache solver linear model train search theory io
  reader api)
foreach(folder IN LISTS library_folders)
  add_subdirectory(${folder})
endforeach()

get_property(extra_objects GLOBAL PROPERTY WOLFE_EXTRA_OBJECTS)
add_library(wolfe SHARED)
add_library(wolfe_static STATIC)
foreach(library wolfe wolfe_static)
  add_library(wolfe::${library} ALIAS ${library})
  foreach(objects wolfe_objects ${extra_objects})
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  foreach(dependency IN LISTS wolfe_dependencies)
    target_link_libraries(${library} PRIVATE $<BUILD_INTERFACE:${dependency}>)
  endforeach()
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME wolfe
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()

set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
target_link_options(wolfe PRIVATE LINKER:--version-script=${exports})
# Unloading would take OpenMP's code from under its idle workers.
target_link_options(wolfe PRIVATE LINKER:-z,nodelete)
set_target_properties(wolfe PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${exports})

if(WOLFE_BUILD_MPI AND MPI_C_FOUND)
  add_subdirectory(mpi)
endif()
if(WOLFE_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()
if(WOLFE_BUILD_LIBSVM)
  add_subdirectory(libsvm)
endif()
