# A project in one LANGUAGE, C or CXX, whose one SOURCE uses the installed libwolfe_mpi.
cmake_minimum_required(VERSION 3.21)
project(mpi_consumer LANGUAGES ${LANGUAGE})

find_package(wolfe-mpi 1 REQUIRED)
set_source_files_properties(${SOURCE} PROPERTIES LANGUAGE ${LANGUAGE})
add_executable(on_shared ${SOURCE})
target_link_libraries(on_shared PRIVATE wolfe::mpi)
add_executable(on_static ${SOURCE})
target_link_libraries(on_static PRIVATE wolfe::mpi_static)
