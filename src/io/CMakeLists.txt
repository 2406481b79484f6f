target_sources(wolfe_objects PRIVATE atomic_file.c binary.c checkpoint.c heat_map.c input.c
  libsvm_arrays.c libsvm_data.c libsvm_export.c libsvm_header.c libsvm_import.c lines.c
  matrix_market.c model_file.c native_model.c native_schema.c native_sections.c output.c plot.c
  plot_contour.c plot_draw.c plot_grid.c plot_marks.c plot_names.c plot_notes.c plot_plane.c
  plot_slice.c ranges.c sparse_rows.c svg.c transcoder.c words.c)
