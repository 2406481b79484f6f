target_sources(wolfe_objects PRIVATE
  atomic_file.c
  binary.c
  input.c
  libsvm_data.c
  libsvm_export.c
  libsvm_header.c
  libsvm_import.c
  lines.c
  model_file.c
  native_model.c
  native_sections.c
  output.c
  sparse_rows.c
  words.c
)
