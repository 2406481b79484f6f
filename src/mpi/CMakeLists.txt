# libwolfe_mpi, shared and static: the library's transport over MPI, and the functions of mpi.h.
add_library(wolfe_mpi_objects OBJECT calls.c messages.c)
target_link_libraries(wolfe_mpi_objects PRIVATE wolfe_internal MPI::MPI_C)

add_library(wolfe_mpi SHARED $<TARGET_OBJECTS:wolfe_mpi_objects>)
add_library(wolfe_mpi_static STATIC $<TARGET_OBJECTS:wolfe_mpi_objects>)
foreach(kind "" _static)
  add_library(wolfe::mpi${kind} ALIAS wolfe_mpi${kind})
  target_link_libraries(wolfe_mpi${kind} PUBLIC wolfe${kind} $<BUILD_INTERFACE:MPI::MPI_C>)
  set_target_properties(wolfe_mpi${kind} PROPERTIES
    OUTPUT_NAME wolfe_mpi EXPORT_NAME mpi${kind}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(wolfe_mpi PRIVATE LINKER:--version-script=${exports})
set_target_properties(wolfe_mpi PROPERTIES VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${exports} INSTALL_RPATH $ORIGIN)
