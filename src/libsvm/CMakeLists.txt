# The drop-in for LIBSVM, on the public header alone, built once for each layout of svm_model. It
# carries the static library and exports none of it, so its folder is all that the loader needs.
set(sonames 3 4)
set(versions 324 337)
foreach(soname version IN ZIP_LISTS sonames versions)
  set(target wolfe_libsvm${soname})
  add_library(${target} SHARED
    classes.c messages.c model.c parameter.c predict.c problem.c train.c validation.c)
  target_compile_definitions(${target} PUBLIC LIBSVM_VERSION=${version})
  # In src/libsvm itself, the header would pass for <libsvm/svm.h> wherever src is searched.
  target_include_directories(${target} PUBLIC include)
  target_link_libraries(${target} PRIVATE wolfe::wolfe_static m)
  target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,nodelete)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME svm LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/wolfe-libsvm)
endforeach()

# Only the newer gets the link libsvm.so.
set_target_properties(wolfe_libsvm3 PROPERTIES SUFFIX .so.3)
set_target_properties(wolfe_libsvm4 PROPERTIES SOVERSION 4)
