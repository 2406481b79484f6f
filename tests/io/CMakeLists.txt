# Data files, both model formats, and atomic writing.
add_library(wolfe_io_test_models OBJECT models.c)
target_link_libraries(wolfe_io_test_models PRIVATE wolfe_test_settings)

foreach(name number data native_model native_forms libsvm_model svm_predict ranges atomic_file locale plot
    table_forms table_schema limits)
  wolfe_add_test(io_${name} test_${name}.c $<TARGET_OBJECTS:wolfe_io_test_models>)
endforeach()
wolfe_add_test(io_pieces test_pieces.c)
