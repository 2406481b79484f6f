# Gives wolfe::mpi and wolfe::mpi_static, with MPI for whichever of C and C++ the project has.
include(CMakeFindDependencyMacro)
find_dependency(MPI)
find_dependency(wolfe HINTS ${CMAKE_CURRENT_LIST_DIR}/../wolfe)
include(${CMAKE_CURRENT_LIST_DIR}/wolfe-mpiTargets.cmake)
set_property(TARGET wolfe::mpi wolfe::mpi_static APPEND PROPERTY INTERFACE_LINK_LIBRARIES
  $<TARGET_NAME_IF_EXISTS:MPI::MPI_C> $<TARGET_NAME_IF_EXISTS:MPI::MPI_CXX>)
