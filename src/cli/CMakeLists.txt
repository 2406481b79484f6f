# The wolfe program, on the public header alone. It carries the static library, so that it runs
# from any prefix.
add_executable(wolfe_program
  arguments.c axis.c check.c clock.c help.c hyperplane.c inputs.c inspect.c interrupt.c json.c
  judging.c main.c messages.c number.c option.c paths.c plot.c predict.c predictions.c progress.c
  qp.c score_table.c settings.c train.c training.c tune.c validate.c witness.c)
target_compile_definitions(wolfe_program PRIVATE _XOPEN_SOURCE=700)
set_target_properties(wolfe_program PROPERTIES
  OUTPUT_NAME wolfe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(${PROJECT_SOURCE_DIR}/cmake/static_program.cmake)
if(wolfe_static_dependencies)
  # The library goes in as a file, since its target names the shared dependencies.
  target_link_libraries(wolfe_program PRIVATE
    $<TARGET_FILE:wolfe_static> ${wolfe_static_dependencies})
  target_include_directories(wolfe_program PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_options(wolfe_program PRIVATE LINKER:--wrap=dlopen)
  target_sources(wolfe_program PRIVATE static_start.c)
  set_target_properties(wolfe_program PROPERTIES SKIP_BUILD_RPATH ON INSTALL_RPATH "")
else()
  target_link_libraries(wolfe_program PRIVATE wolfe::wolfe_static m)
endif()
