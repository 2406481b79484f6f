# Each folder adds its own files to the objects that both libraries are made from.
add_library(wolfe_objects OBJECT)
target_link_libraries(wolfe_objects PRIVATE wolfe_internal)
foreach(folder base simd blas data options kernel cache solver model train io api)
  add_subdirectory(${folder})
endforeach()
