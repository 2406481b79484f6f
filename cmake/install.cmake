# Installs the header, the libraries, the program, a CMake package and wolfe.pc. The two packages
# find the rest relative to themselves, so an installed tree can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# A program that links the static library needs the OpenMP runtime that Wolfe was compiled for,
# whatever its own language and compiler. GCC's is on every GCC's library path; Clang's is not.
if(NOT WOLFE_OPENMP)
  set(wolfe_runtime "")
elseif(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(wolfe_runtime -lgomp)
else()
  list(GET OpenMP_C_LIBRARIES 0 wolfe_runtime)
endif()
list(APPEND wolfe_runtime -lpthread -lm)
foreach(flag IN LISTS OpenBLAS_LDFLAGS ITEMS -lz ${wolfe_runtime})
  target_link_libraries(wolfe_static INTERFACE $<INSTALL_INTERFACE:${flag}>)
endforeach()

install(FILES include/wolfe/svm.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wolfe)
install(FILES LICENSE TYPE DOC)
install(TARGETS wolfe wolfe_static EXPORT wolfe INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(WOLFE_BUILD_PROGRAM)
  install(TARGETS wolfe_program)
endif()
if(TARGET wolfe_manual)
  install(FILES ${PROJECT_BINARY_DIR}/wolfe.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/wolfe.bash RENAME wolfe
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wolfe)
install(EXPORT wolfe NAMESPACE wolfe:: FILE wolfeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(wolfeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/wolfeConfigVersion.cmake DESTINATION ${package_folder})

set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${pc_folder} OUTPUT_VARIABLE pc_prefix)
cmake_path(APPEND pc_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND pc_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
list(JOIN wolfe_runtime " " pc_runtime)
configure_file(cmake/wolfe.pc.in wolfe.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wolfe.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The drop-in keeps to folders of its own, where it cannot shadow the system's LIBSVM.
if(WOLFE_BUILD_LIBSVM)
  install(TARGETS wolfe_libsvm3 wolfe_libsvm4 DESTINATION ${CMAKE_INSTALL_LIBDIR}/wolfe-libsvm)
  install(FILES src/libsvm/include/svm.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wolfe-libsvm/libsvm)
  configure_file(cmake/wolfe-libsvm.pc.in wolfe-libsvm.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/wolfe-libsvm.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(TARGET wolfe_mpi)
  include(cmake/install_mpi.cmake)
endif()
