# The wolfe program, on the public header alone. It carries the static library, so that it runs
# from any prefix.
add_library(wolfe_commands OBJECT
  arguments.c axis.c check.c clock.c help.c hyperplane.c inputs.c inspect.c interrupt.c json.c
  judging.c messages.c number.c option.c paths.c plot.c predict.c predictions.c progress.c
  qp.c score_table.c settings.c train.c training.c tune.c validate.c witness.c)
target_sources(wolfe_commands PRIVATE convert.c outline.c spelling.c)
target_sources(wolfe_commands PRIVATE
  class_weights.c confusion.c csv.c deferred.c names.c reading.c tally.c text.c)
target_compile_definitions(wolfe_commands PUBLIC _XOPEN_SOURCE=700)
target_include_directories(wolfe_commands PUBLIC ${PROJECT_SOURCE_DIR}/include)

include(${PROJECT_SOURCE_DIR}/cmake/static_program.cmake)

# The same commands make both programs: `cluster` is the source that says where they run.
function(wolfe_add_program target name cluster)
  add_executable(${target} main.c ${cluster})
  target_link_libraries(${target} PRIVATE wolfe_commands ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(wolfe_static_dependencies)
    # The library goes in as a file, since its target names the shared dependencies.
    target_link_libraries(${target} PRIVATE
      $<TARGET_FILE:wolfe_static> ${wolfe_static_dependencies})
    add_dependencies(${target} wolfe_static)
    target_sources(${target} PRIVATE static_start.c)
  else()
    target_link_libraries(${target} PRIVATE wolfe::wolfe_static m)
  endif()
endfunction()

wolfe_add_program(wolfe_program wolfe alone.c)
if(wolfe_static_dependencies)
  set_target_properties(wolfe_program PROPERTIES SKIP_BUILD_RPATH ON INSTALL_RPATH "")
endif()
if(TARGET wolfe_mpi_objects)
  wolfe_add_program(wolfe_mpi_program wolfe-mpi ranks.c wolfe_mpi_objects MPI::MPI_C)
  set_target_properties(wolfe_mpi_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# The man page and the bash completion come from the program's own tables, through two tools that
# must be able to run here.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "Cross-compiling with no emulator: skipping the man page and bash completion")
  return()
endif()
foreach(tool make_man_page make_completion)
  add_executable(wolfe_${tool} ${tool}.c alone.c)
  target_link_libraries(wolfe_${tool} PRIVATE wolfe_commands wolfe::wolfe_static m)
endforeach()
set(man_page ${PROJECT_BINARY_DIR}/wolfe.1)
set(completion ${PROJECT_BINARY_DIR}/wolfe.bash)
add_custom_command(OUTPUT ${man_page} DEPENDS wolfe_make_man_page VERBATIM
  COMMAND wolfe_make_man_page > ${man_page})
add_custom_command(OUTPUT ${completion} DEPENDS wolfe_make_completion completion.bash VERBATIM
  COMMAND wolfe_make_completion > ${completion}
  COMMAND ${CMAKE_COMMAND} -E cat ${CMAKE_CURRENT_SOURCE_DIR}/completion.bash >> ${completion})
add_custom_target(wolfe_manual ALL DEPENDS ${man_page} ${completion})
