# The compiled part of the wheel: the shared library, which the package loads from its own folder.
cmake_minimum_required(VERSION 3.21)
project(wolfe_python LANGUAGES C)

add_subdirectory(../.. wolfe EXCLUDE_FROM_ALL)
add_custom_target(library ALL)
add_dependencies(library wolfe)

install(FILES $<TARGET_FILE:wolfe> RENAME libwolfe.so DESTINATION wolfe)
install(FILES ../../LICENSE DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
