# Installs libwolfe_mpi with packages of its own, so that no user of libwolfe needs MPI.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME mpi)
install(FILES include/wolfe/mpi.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wolfe)
install(TARGETS wolfe_mpi wolfe_mpi_static EXPORT wolfe-mpi)
if(WOLFE_BUILD_PROGRAM)
  install(TARGETS wolfe_mpi_program)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wolfe-mpi)
install(EXPORT wolfe-mpi NAMESPACE wolfe:: FILE wolfe-mpiTargets.cmake DESTINATION ${package_folder})
install(FILES cmake/wolfe-mpiConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/wolfeConfigVersion.cmake RENAME wolfe-mpiConfigVersion.cmake
        DESTINATION ${package_folder})

# MPI's own pkg-config files have no common name, so this one names the MPI that it was built for.
# It leaves out the C++ bindings that MPI has withdrawn, which would need another library.
list(TRANSFORM MPI_C_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE pc_mpi_cflags)
list(JOIN pc_mpi_cflags " " pc_mpi_cflags)
list(JOIN MPI_C_LIBRARIES " " pc_mpi_libs)
configure_file(cmake/wolfe-mpi.pc.in wolfe-mpi.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wolfe-mpi.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
