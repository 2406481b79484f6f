<abi-corpus version='2.1' soname='libwolfe.so.1'>
  <elf-function-symbols>
    <elf-symbol name='wolfe_arrays_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_arrays_predict' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_arrays_save' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_blas_string' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certificate_figure' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certificate_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certificate_machine_passes' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certificate_reason' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certificate_row' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certificate_verdict' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_certify' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_class_scores' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_cross_validate' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_decision_row' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_decision_values' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_geometry_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_geometry_create' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_geometry_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_geometry_measure' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_hyperplane_measure' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_instruction_set' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_last_error' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_columns' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_csr' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_dense' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_get_row' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_rows' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_matrix_strided' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_bias' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_class_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_classes' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_coefficients' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_columns' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_converged' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_dual_objective' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_from_alphas' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_from_bytes' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_iterations' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_kkt_violation' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_laplace_scale' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_load' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_machine_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_machine_labels' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_margin' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_options' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_save' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_save_ranges' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_schema' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_set_kernel_callback' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_sparse_weights' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_support_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_support_rows' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_support_vectors' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_to_arrays' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_to_bytes' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_model_weights' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_numbers_read' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_option_choices' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_option_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_option_default' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_option_flag' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_option_help' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_option_name' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_create' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_get_int' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_get_real' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_read_ranges' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_checkpoint' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_class_weight' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_grid' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_int' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_kernel_callback' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_progress' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_real' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_options_set_warm_start' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_plot' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_predict' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_predict_row' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_private_team_calls' version='WOLFE_PRIVATE' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_probabilities' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_probabilities_row' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_create' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_labels' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_matrix' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_read' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_schema' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_set_folds' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_problem_set_weights' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_qp_create' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_qp_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_qp_matrix' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_qp_save' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_create' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_found' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_next' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_note' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_open' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_set' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_setting_choices' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_setting_help' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_reader_setting_name' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_class_label' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_class_name' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_feature_category' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_feature_column' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_feature_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_feature_fill' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_schema_target' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_apply' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_axis' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_axis_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_best' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_cell_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_converged' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_edge' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_grid' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_metric' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_plot' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_score' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_search_value' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_set_allocator' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_status_string' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_train' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_train_or_witness' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_training_hint' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_class_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_class_scores' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_classes' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_folds' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_predictions' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_probabilities' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_validation_score' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_version_string' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_view_create' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_view_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_view_hold' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_view_set_features' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_view_set_pair' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_view_set_text' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_count' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_floor' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_free' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_labels' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_margin_bound' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_rows' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_witness_weights' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_write_file' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wolfe_write_pieces' version='WOLFE_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='src/api/arrays.c' language='LANG_C11'>
    <class-decl name='wolfe_arrays' size-in-bits='896' is-struct='yes' visibility='default' id='3ae542c3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='formulation' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kernel' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='degree' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='gamma' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='coef0' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='class_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='support_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='labels' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='class_sizes' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='vectors' type-id='71459499' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='coefficients' type-id='6afad97c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='rho' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='prob_a' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='prob_b' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='density_marks' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='support_rows' type-id='505bed1a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wolfe_node' size-in-bits='128' is-struct='yes' visibility='default' id='a6949ca1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='index' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='wolfe_arrays' type-id='3ae542c3' id='773f1b56'/>
    <typedef-decl name='wolfe_node' type-id='a6949ca1' id='e62a9aa8'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='a6370261' const='yes' id='9b369e3e'/>
    <pointer-type-def type-id='9b369e3e' size-in-bits='64' id='6afad97c'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='9da381c4' const='yes' id='f07b7694'/>
    <pointer-type-def type-id='f07b7694' size-in-bits='64' id='505bed1a'/>
    <qualified-type-def type-id='773f1b56' const='yes' id='624388e6'/>
    <pointer-type-def type-id='624388e6' size-in-bits='64' id='7c505924'/>
    <qualified-type-def type-id='08ab4a99' const='yes' id='2d594e89'/>
    <pointer-type-def type-id='2d594e89' size-in-bits='64' id='0696ca99'/>
    <qualified-type-def type-id='e62a9aa8' const='yes' id='a1668bf8'/>
    <pointer-type-def type-id='a1668bf8' size-in-bits='64' id='e66e1b96'/>
    <qualified-type-def type-id='e66e1b96' const='yes' id='4ad59c89'/>
    <pointer-type-def type-id='4ad59c89' size-in-bits='64' id='71459499'/>
    <pointer-type-def type-id='773f1b56' size-in-bits='64' id='1aec3103'/>
    <pointer-type-def type-id='1aec3103' size-in-bits='64' id='8ad1638b'/>
    <function-decl name='wolfe_model_to_arrays' mangled-name='wolfe_model_to_arrays' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_to_arrays@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='8ad1638b'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_arrays_free' mangled-name='wolfe_arrays_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_arrays_free@@WOLFE_1.0'>
      <parameter type-id='1aec3103'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_arrays_save' mangled-name='wolfe_arrays_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_arrays_save@@WOLFE_1.0'>
      <parameter type-id='7c505924'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_arrays_predict' mangled-name='wolfe_arrays_predict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_arrays_predict@@WOLFE_1.0'>
      <parameter type-id='7c505924'/>
      <parameter type-id='e66e1b96'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/certificate.c' language='LANG_C11'>
    <enum-decl name='wolfe_figure' id='e6b8cf30'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_STATIONARITY' value='0'/>
      <enumerator name='WOLFE_PRIMAL_FEASIBILITY' value='1'/>
      <enumerator name='WOLFE_DUAL_FEASIBILITY' value='2'/>
      <enumerator name='WOLFE_COMPLEMENTARY_SLACKNESS' value='3'/>
      <enumerator name='WOLFE_KKT_GAP' value='4'/>
      <enumerator name='WOLFE_PRIMAL_OBJECTIVE' value='5'/>
      <enumerator name='WOLFE_DUAL_OBJECTIVE' value='6'/>
      <enumerator name='WOLFE_DUALITY_GAP' value='7'/>
      <enumerator name='WOLFE_ROUNDING' value='8'/>
      <enumerator name='WOLFE_ALPHA_BOUND' value='9'/>
      <enumerator name='WOLFE_TUBE_EPSILON' value='10'/>
    </enum-decl>
    <enum-decl name='wolfe_verdict' id='75fbd1e9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_OTHER_DATA' value='-1'/>
      <enumerator name='WOLFE_NOT_OPTIMAL' value='0'/>
      <enumerator name='WOLFE_KKT_POINT' value='1'/>
      <enumerator name='WOLFE_OPTIMAL' value='2'/>
    </enum-decl>
    <typedef-decl name='wolfe_certificate' type-id='4236e014' id='e691a413'/>
    <typedef-decl name='wolfe_figure' type-id='e6b8cf30' id='1ab8c73c'/>
    <typedef-decl name='wolfe_verdict' type-id='75fbd1e9' id='2543464d'/>
    <qualified-type-def type-id='e691a413' const='yes' id='65d5e023'/>
    <pointer-type-def type-id='65d5e023' size-in-bits='64' id='58afae2b'/>
    <qualified-type-def type-id='182d5fab' const='yes' id='15b71bdb'/>
    <pointer-type-def type-id='15b71bdb' size-in-bits='64' id='2040fc63'/>
    <pointer-type-def type-id='e691a413' size-in-bits='64' id='8a2245d2'/>
    <pointer-type-def type-id='8a2245d2' size-in-bits='64' id='6bf42568'/>
    <pointer-type-def type-id='f756aa94' size-in-bits='64' id='1b6ec91a'/>
    <class-decl name='wolfe_certificate' is-struct='yes' visibility='default' is-declaration-only='yes' id='4236e014'/>
    <function-decl name='wolfe_certify' mangled-name='wolfe_certify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certify@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='6bf42568'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_certificate_free' mangled-name='wolfe_certificate_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certificate_free@@WOLFE_1.0'>
      <parameter type-id='8a2245d2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_certificate_verdict' mangled-name='wolfe_certificate_verdict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certificate_verdict@@WOLFE_1.0'>
      <parameter type-id='58afae2b'/>
      <return type-id='2543464d'/>
    </function-decl>
    <function-decl name='wolfe_certificate_reason' mangled-name='wolfe_certificate_reason' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certificate_reason@@WOLFE_1.0'>
      <parameter type-id='58afae2b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_certificate_machine_passes' mangled-name='wolfe_certificate_machine_passes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certificate_machine_passes@@WOLFE_1.0'>
      <parameter type-id='58afae2b'/>
      <parameter type-id='9da381c4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wolfe_certificate_figure' mangled-name='wolfe_certificate_figure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certificate_figure@@WOLFE_1.0'>
      <parameter type-id='58afae2b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='1ab8c73c'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_certificate_row' mangled-name='wolfe_certificate_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_certificate_row@@WOLFE_1.0'>
      <parameter type-id='58afae2b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='1ab8c73c'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_model_from_alphas' mangled-name='wolfe_model_from_alphas' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_from_alphas@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='1b6ec91a'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/files.c' language='LANG_C11'>
    <enum-decl name='wolfe_format' id='d4d42383'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_FORMAT_NATIVE' value='0'/>
      <enumerator name='WOLFE_FORMAT_LIBSVM' value='1'/>
    </enum-decl>
    <typedef-decl name='wolfe_format' type-id='d4d42383' id='8b2ec91f'/>
    <typedef-decl name='wolfe_qp' type-id='0156c4d8' id='c4dec835'/>
    <qualified-type-def type-id='c4dec835' const='yes' id='8d1c0145'/>
    <pointer-type-def type-id='8d1c0145' size-in-bits='64' id='921641bd'/>
    <class-decl name='wolfe_qp' is-struct='yes' visibility='default' is-declaration-only='yes' id='0156c4d8'/>
    <function-decl name='wolfe_model_save' mangled-name='wolfe_model_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_save@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8b2ec91f'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_save_ranges' mangled-name='wolfe_model_save_ranges' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_save_ranges@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_to_bytes' mangled-name='wolfe_model_to_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_to_bytes@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='8b2ec91f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_load' mangled-name='wolfe_model_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_load@@WOLFE_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1b6ec91a'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_from_bytes' mangled-name='wolfe_model_from_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_from_bytes@@WOLFE_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='1b6ec91a'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_numbers_read' mangled-name='wolfe_numbers_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_numbers_read@@WOLFE_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_qp_save' mangled-name='wolfe_qp_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_qp_save@@WOLFE_1.0'>
      <parameter type-id='921641bd'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_write_file' mangled-name='wolfe_write_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_write_file@@WOLFE_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/geometry.c' language='LANG_C11'>
    <enum-decl name='wolfe_role' id='294d27b0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_MISCLASSIFIED' value='0'/>
      <enumerator name='WOLFE_INSIDE_MARGIN' value='1'/>
      <enumerator name='WOLFE_ON_MARGIN' value='2'/>
      <enumerator name='WOLFE_OUTSIDE_MARGIN' value='3'/>
      <enumerator name='WOLFE_OUTLIER' value='4'/>
      <enumerator name='WOLFE_ON_EDGE' value='5'/>
      <enumerator name='WOLFE_INLIER' value='6'/>
    </enum-decl>
    <typedef-decl name='wolfe_geometry' type-id='aab826c5' id='54d3f7fc'/>
    <typedef-decl name='wolfe_role' type-id='294d27b0' id='dc42e674'/>
    <qualified-type-def type-id='54d3f7fc' const='yes' id='7298446c'/>
    <pointer-type-def type-id='7298446c' size-in-bits='64' id='abb37a32'/>
    <pointer-type-def type-id='95e97e5e' size-in-bits='64' id='7292109c'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='54d3f7fc' size-in-bits='64' id='9879c255'/>
    <pointer-type-def type-id='9879c255' size-in-bits='64' id='86ad2ded'/>
    <pointer-type-def type-id='dc42e674' size-in-bits='64' id='cee8c705'/>
    <class-decl name='wolfe_geometry' is-struct='yes' visibility='default' is-declaration-only='yes' id='aab826c5'/>
    <function-decl name='wolfe_model_margin' mangled-name='wolfe_model_margin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_margin@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_sparse_weights' mangled-name='wolfe_model_sparse_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_sparse_weights@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_geometry_create' mangled-name='wolfe_geometry_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_geometry_create@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='86ad2ded'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_geometry_free' mangled-name='wolfe_geometry_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_geometry_free@@WOLFE_1.0'>
      <parameter type-id='9879c255'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_geometry_count' mangled-name='wolfe_geometry_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_geometry_count@@WOLFE_1.0'>
      <parameter type-id='abb37a32'/>
      <parameter type-id='9da381c4'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_geometry_measure' mangled-name='wolfe_geometry_measure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_geometry_measure@@WOLFE_1.0'>
      <parameter type-id='abb37a32'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='cee8c705'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_hyperplane_measure' mangled-name='wolfe_hyperplane_measure' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_hyperplane_measure@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='7292109c'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/matrix.c' language='LANG_C11'>
    <enum-decl name='wolfe_scalar' id='d806b8ec'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_DOUBLE' value='0'/>
      <enumerator name='WOLFE_FLOAT' value='1'/>
    </enum-decl>
    <typedef-decl name='wolfe_matrix' type-id='525ab620' id='f7aa4e55'/>
    <typedef-decl name='wolfe_scalar' type-id='d806b8ec' id='783692e0'/>
    <qualified-type-def type-id='f7aa4e55' const='yes' id='b603c805'/>
    <pointer-type-def type-id='b603c805' size-in-bits='64' id='b6f421fd'/>
    <pointer-type-def type-id='f7aa4e55' size-in-bits='64' id='75f90e96'/>
    <pointer-type-def type-id='75f90e96' size-in-bits='64' id='731231f4'/>
    <class-decl name='wolfe_matrix' is-struct='yes' visibility='default' is-declaration-only='yes' id='525ab620'/>
    <function-decl name='wolfe_matrix_dense' mangled-name='wolfe_matrix_dense' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_dense@@WOLFE_1.0'>
      <parameter type-id='a6370261'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='731231f4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_matrix_strided' mangled-name='wolfe_matrix_strided' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_strided@@WOLFE_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='783692e0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='731231f4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_matrix_csr' mangled-name='wolfe_matrix_csr' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_csr@@WOLFE_1.0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='783692e0'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='731231f4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_matrix_free' mangled-name='wolfe_matrix_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_free@@WOLFE_1.0'>
      <parameter type-id='75f90e96'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_matrix_rows' mangled-name='wolfe_matrix_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_rows@@WOLFE_1.0'>
      <parameter type-id='b6f421fd'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_matrix_columns' mangled-name='wolfe_matrix_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_columns@@WOLFE_1.0'>
      <parameter type-id='b6f421fd'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_matrix_get_row' mangled-name='wolfe_matrix_get_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_matrix_get_row@@WOLFE_1.0'>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/model.c' language='LANG_C11'>
    <typedef-decl name='wolfe_kernel_callback' type-id='57c828a2' id='384313fd'/>
    <pointer-type-def type-id='04d1a198' size-in-bits='64' id='57c828a2'/>
    <function-decl name='wolfe_version_string' mangled-name='wolfe_version_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_version_string@@WOLFE_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_model_options' mangled-name='wolfe_model_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_options@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='fc6e3678'/>
    </function-decl>
    <function-decl name='wolfe_model_set_kernel_callback' mangled-name='wolfe_model_set_kernel_callback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_set_kernel_callback@@WOLFE_1.0'>
      <parameter type-id='f756aa94'/>
      <parameter type-id='384313fd'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_columns' mangled-name='wolfe_model_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_columns@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_model_class_count' mangled-name='wolfe_model_class_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_class_count@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_model_classes' mangled-name='wolfe_model_classes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_classes@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_model_support_count' mangled-name='wolfe_model_support_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_support_count@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_model_support_vectors' mangled-name='wolfe_model_support_vectors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_support_vectors@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='b6f421fd'/>
    </function-decl>
    <function-decl name='wolfe_model_support_rows' mangled-name='wolfe_model_support_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_support_rows@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='505bed1a'/>
    </function-decl>
    <function-decl name='wolfe_model_machine_count' mangled-name='wolfe_model_machine_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_machine_count@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_model_machine_labels' mangled-name='wolfe_model_machine_labels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_machine_labels@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_coefficients' mangled-name='wolfe_model_coefficients' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_coefficients@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_bias' mangled-name='wolfe_model_bias' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_bias@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_weights' mangled-name='wolfe_model_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_weights@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_model_laplace_scale' mangled-name='wolfe_model_laplace_scale' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_laplace_scale@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_model_converged' mangled-name='wolfe_model_converged' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_converged@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wolfe_model_kkt_violation' mangled-name='wolfe_model_kkt_violation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_kkt_violation@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_model_dual_objective' mangled-name='wolfe_model_dual_objective' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_dual_objective@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_model_iterations' mangled-name='wolfe_model_iterations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_iterations@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-type size-in-bits='64' id='04d1a198'>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/options.c' language='LANG_C11'>
    <typedef-decl name='wolfe_progress_callback' type-id='7a8b0af6' id='25582ad3'/>
    <pointer-type-def type-id='2425a43c' size-in-bits='64' id='7a8b0af6'/>
    <pointer-type-def type-id='a7c9f749' size-in-bits='64' id='85f070d9'/>
    <function-decl name='wolfe_options_create' mangled-name='wolfe_options_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_create@@WOLFE_1.0'>
      <parameter type-id='85f070d9'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_free' mangled-name='wolfe_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_free@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_options_set_progress' mangled-name='wolfe_options_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_progress@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='25582ad3'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set_kernel_callback' mangled-name='wolfe_options_set_kernel_callback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_kernel_callback@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='384313fd'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set_class_weight' mangled-name='wolfe_options_set_class_weight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_class_weight@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_read_ranges' mangled-name='wolfe_options_read_ranges' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_read_ranges@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set_warm_start' mangled-name='wolfe_options_set_warm_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_warm_start@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='0696ca99'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set_checkpoint' mangled-name='wolfe_options_set_checkpoint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_checkpoint@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set_grid' mangled-name='wolfe_options_set_grid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_grid@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='99e7e6f5'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_option_name' mangled-name='wolfe_option_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_option_name@@WOLFE_1.0'>
      <parameter type-id='99e7e6f5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_option_flag' mangled-name='wolfe_option_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_option_flag@@WOLFE_1.0'>
      <parameter type-id='99e7e6f5'/>
      <return type-id='a84c031d'/>
    </function-decl>
    <function-decl name='wolfe_option_choices' mangled-name='wolfe_option_choices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_option_choices@@WOLFE_1.0'>
      <parameter type-id='99e7e6f5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_option_default' mangled-name='wolfe_option_default' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_option_default@@WOLFE_1.0'>
      <parameter type-id='99e7e6f5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_option_help' mangled-name='wolfe_option_help' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_option_help@@WOLFE_1.0'>
      <parameter type-id='99e7e6f5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-type size-in-bits='64' id='2425a43c'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/pieces.c' language='LANG_C11'>
    <typedef-decl name='wolfe_piece_callback' type-id='72b5ec69' id='70a855bc'/>
    <pointer-type-def type-id='526a7575' size-in-bits='64' id='72b5ec69'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <function-decl name='wolfe_write_pieces' mangled-name='wolfe_write_pieces' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_write_pieces@@WOLFE_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='70a855bc'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-type size-in-bits='64' id='526a7575'>
      <parameter type-id='63e171df'/>
      <parameter type-id='cb785ebf'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/plot.c' language='LANG_C11'>
    <enum-decl name='wolfe_view_text' id='46e89f41'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_VIEW_TITLE' value='0'/>
      <enumerator name='WOLFE_VIEW_X_NAME' value='1'/>
      <enumerator name='WOLFE_VIEW_Y_NAME' value='2'/>
    </enum-decl>
    <typedef-decl name='wolfe_view' type-id='08e2aa84' id='6df20835'/>
    <typedef-decl name='wolfe_view_text' type-id='46e89f41' id='8e356cbd'/>
    <qualified-type-def type-id='6df20835' const='yes' id='e5219605'/>
    <pointer-type-def type-id='e5219605' size-in-bits='64' id='e2df6bfd'/>
    <pointer-type-def type-id='6df20835' size-in-bits='64' id='20b3fc42'/>
    <pointer-type-def type-id='20b3fc42' size-in-bits='64' id='e35657b8'/>
    <class-decl name='wolfe_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='7f3a89ee'/>
    <class-decl name='wolfe_problem' is-struct='yes' visibility='default' is-declaration-only='yes' id='9af622f8'/>
    <class-decl name='wolfe_view' is-struct='yes' visibility='default' is-declaration-only='yes' id='08e2aa84'/>
    <function-decl name='wolfe_view_create' mangled-name='wolfe_view_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_view_create@@WOLFE_1.0'>
      <parameter type-id='e35657b8'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_view_free' mangled-name='wolfe_view_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_view_free@@WOLFE_1.0'>
      <parameter type-id='20b3fc42'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_view_set_features' mangled-name='wolfe_view_set_features' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_view_set_features@@WOLFE_1.0'>
      <parameter type-id='20b3fc42'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_view_hold' mangled-name='wolfe_view_hold' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_view_hold@@WOLFE_1.0'>
      <parameter type-id='20b3fc42'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_view_set_pair' mangled-name='wolfe_view_set_pair' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_view_set_pair@@WOLFE_1.0'>
      <parameter type-id='20b3fc42'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_view_set_text' mangled-name='wolfe_view_set_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_view_set_text@@WOLFE_1.0'>
      <parameter type-id='20b3fc42'/>
      <parameter type-id='8e356cbd'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_plot' mangled-name='wolfe_plot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_plot@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='2040fc63'/>
      <parameter type-id='e2df6bfd'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/predict.c' language='LANG_C11'>
    <function-decl name='wolfe_predict' mangled-name='wolfe_predict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_predict@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_decision_values' mangled-name='wolfe_decision_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_decision_values@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_class_scores' mangled-name='wolfe_class_scores' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_class_scores@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_probabilities' mangled-name='wolfe_probabilities' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_probabilities@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_predict_row' mangled-name='wolfe_predict_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_predict_row@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_decision_row' mangled-name='wolfe_decision_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_decision_row@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_probabilities_row' mangled-name='wolfe_probabilities_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_probabilities_row@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='7408d286'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/problem.c' language='LANG_C11'>
    <pointer-type-def type-id='5fdb131e' size-in-bits='64' id='19df3adc'/>
    <function-decl name='wolfe_problem_create' mangled-name='wolfe_problem_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_create@@WOLFE_1.0'>
      <parameter type-id='b6f421fd'/>
      <parameter type-id='a6370261'/>
      <parameter type-id='19df3adc'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_problem_set_weights' mangled-name='wolfe_problem_set_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_set_weights@@WOLFE_1.0'>
      <parameter type-id='5fdb131e'/>
      <parameter type-id='a6370261'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_problem_set_folds' mangled-name='wolfe_problem_set_folds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_set_folds@@WOLFE_1.0'>
      <parameter type-id='5fdb131e'/>
      <parameter type-id='1f526493'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_problem_matrix' mangled-name='wolfe_problem_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_matrix@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <return type-id='b6f421fd'/>
    </function-decl>
    <function-decl name='wolfe_problem_labels' mangled-name='wolfe_problem_labels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_labels@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <return type-id='a6370261'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/qp.c' language='LANG_C11'>
    <enum-decl name='wolfe_qp_part' id='799be743'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_QP_P' value='0'/>
      <enumerator name='WOLFE_QP_Q' value='1'/>
      <enumerator name='WOLFE_QP_G' value='2'/>
      <enumerator name='WOLFE_QP_H' value='3'/>
      <enumerator name='WOLFE_QP_A' value='4'/>
      <enumerator name='WOLFE_QP_B' value='5'/>
    </enum-decl>
    <typedef-decl name='wolfe_qp_part' type-id='799be743' id='98143817'/>
    <pointer-type-def type-id='c4dec835' size-in-bits='64' id='979918fe'/>
    <pointer-type-def type-id='979918fe' size-in-bits='64' id='7a0215bc'/>
    <function-decl name='wolfe_qp_create' mangled-name='wolfe_qp_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_qp_create@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7a0215bc'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_qp_free' mangled-name='wolfe_qp_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_qp_free@@WOLFE_1.0'>
      <parameter type-id='979918fe'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_qp_matrix' mangled-name='wolfe_qp_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_qp_matrix@@WOLFE_1.0'>
      <parameter type-id='921641bd'/>
      <parameter type-id='98143817'/>
      <return type-id='b6f421fd'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/reader.c' language='LANG_C11'>
    <typedef-decl name='wolfe_reader' type-id='4a06d212' id='ef4b0f57'/>
    <qualified-type-def type-id='ef4b0f57' const='yes' id='0f261a27'/>
    <pointer-type-def type-id='0f261a27' size-in-bits='64' id='e5fb0277'/>
    <pointer-type-def type-id='ef4b0f57' size-in-bits='64' id='074626b0'/>
    <pointer-type-def type-id='074626b0' size-in-bits='64' id='0d6ec46e'/>
    <class-decl name='wolfe_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='7f3a89ef'/>
    <class-decl name='wolfe_problem' is-struct='yes' visibility='default' is-declaration-only='yes' id='9af622f9'/>
    <class-decl name='wolfe_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='4a06d212'/>
    <function-decl name='wolfe_reader_create' mangled-name='wolfe_reader_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_create@@WOLFE_1.0'>
      <parameter type-id='0d6ec46e'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_reader_free' mangled-name='wolfe_reader_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_free@@WOLFE_1.0'>
      <parameter type-id='074626b0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_reader_set' mangled-name='wolfe_reader_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_set@@WOLFE_1.0'>
      <parameter type-id='074626b0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_reader_open' mangled-name='wolfe_reader_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_open@@WOLFE_1.0'>
      <parameter type-id='074626b0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0696ca99'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_reader_next' mangled-name='wolfe_reader_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_next@@WOLFE_1.0'>
      <parameter type-id='074626b0'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='19df3adc'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_problem_read' mangled-name='wolfe_problem_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_read@@WOLFE_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='19df3adc'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_reader_found' mangled-name='wolfe_reader_found' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_found@@WOLFE_1.0'>
      <parameter type-id='e5fb0277'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_reader_note' mangled-name='wolfe_reader_note' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_note@@WOLFE_1.0'>
      <parameter type-id='074626b0'/>
      <parameter type-id='9da381c4'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/schema.c' language='LANG_C11'>
    <function-decl name='wolfe_problem_schema' mangled-name='wolfe_problem_schema' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_schema@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <return type-id='0aa741c7'/>
    </function-decl>
    <function-decl name='wolfe_model_schema' mangled-name='wolfe_model_schema' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_schema@@WOLFE_1.0'>
      <parameter type-id='0696ca99'/>
      <return type-id='0aa741c7'/>
    </function-decl>
    <function-decl name='wolfe_schema_target' mangled-name='wolfe_schema_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_target@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_schema_class_label' mangled-name='wolfe_schema_class_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_class_label@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <parameter type-id='80f4b756'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_schema_feature_count' mangled-name='wolfe_schema_feature_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_feature_count@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_schema_feature_column' mangled-name='wolfe_schema_feature_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_feature_column@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <parameter type-id='9da381c4'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_schema_feature_category' mangled-name='wolfe_schema_feature_category' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_feature_category@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <parameter type-id='9da381c4'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_schema_feature_fill' mangled-name='wolfe_schema_feature_fill' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_feature_fill@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <parameter type-id='9da381c4'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/search.c' language='LANG_C11'>
    <enum-decl name='wolfe_metric' id='7663ee24'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_METRIC_AUTO' value='0'/>
      <enumerator name='WOLFE_ACCURACY' value='1'/>
      <enumerator name='WOLFE_BALANCED_ACCURACY' value='2'/>
      <enumerator name='WOLFE_F1' value='3'/>
      <enumerator name='WOLFE_ROC_AUC' value='4'/>
      <enumerator name='WOLFE_LOG_LOSS' value='5'/>
      <enumerator name='WOLFE_MSE' value='6'/>
      <enumerator name='WOLFE_MAE' value='7'/>
      <enumerator name='WOLFE_R2' value='8'/>
    </enum-decl>
    <typedef-decl name='wolfe_metric' type-id='7663ee24' id='74f014c8'/>
    <typedef-decl name='wolfe_search' type-id='3eb4f925' id='ef3c97b0'/>
    <qualified-type-def type-id='ef3c97b0' const='yes' id='788a41c0'/>
    <pointer-type-def type-id='788a41c0' size-in-bits='64' id='aba5c35e'/>
    <pointer-type-def type-id='ef3c97b0' size-in-bits='64' id='b7f20db5'/>
    <pointer-type-def type-id='b7f20db5' size-in-bits='64' id='310b714d'/>
    <class-decl name='wolfe_search' is-struct='yes' visibility='default' is-declaration-only='yes' id='3eb4f925'/>
    <function-decl name='wolfe_search_grid' mangled-name='wolfe_search_grid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_grid@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='310b714d'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_search_free' mangled-name='wolfe_search_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_free@@WOLFE_1.0'>
      <parameter type-id='b7f20db5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_search_axis_count' mangled-name='wolfe_search_axis_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_axis_count@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='99e7e6f5'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_search_axis' mangled-name='wolfe_search_axis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_axis@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='99e7e6f5'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_search_cell_count' mangled-name='wolfe_search_cell_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_cell_count@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_search_value' mangled-name='wolfe_search_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_value@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='99e7e6f5'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_search_score' mangled-name='wolfe_search_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_score@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='9da381c4'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_search_converged' mangled-name='wolfe_search_converged' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_converged@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='9da381c4'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wolfe_search_metric' mangled-name='wolfe_search_metric' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_metric@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <return type-id='74f014c8'/>
    </function-decl>
    <function-decl name='wolfe_search_best' mangled-name='wolfe_search_best' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_best@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_search_edge' mangled-name='wolfe_search_edge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_edge@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='99e7e6f5'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wolfe_search_apply' mangled-name='wolfe_search_apply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_apply@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='a7c9f749'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_search_plot' mangled-name='wolfe_search_plot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_search_plot@@WOLFE_1.0'>
      <parameter type-id='aba5c35e'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/team_calls.c' language='LANG_C11'>
    <typedef-decl name='team_calls' type-id='73f07d02' id='ff7354db'/>
    <qualified-type-def type-id='ff7354db' const='yes' id='98c5af0b'/>
    <pointer-type-def type-id='98c5af0b' size-in-bits='64' id='a032b0f3'/>
    <class-decl name='team_calls' is-struct='yes' visibility='default' is-declaration-only='yes' id='73f07d02'/>
    <function-decl name='wolfe_private_team_calls' mangled-name='wolfe_private_team_calls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_private_team_calls@@WOLFE_PRIVATE'>
      <return type-id='a032b0f3'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/train.c' language='LANG_C11'>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <qualified-type-def type-id='9c76889f' const='yes' id='d0f2d1cf'/>
    <pointer-type-def type-id='d0f2d1cf' size-in-bits='64' id='d3406b7f'/>
    <pointer-type-def type-id='7a6317be' size-in-bits='64' id='3dfe1dfc'/>
    <function-decl name='wolfe_train' mangled-name='wolfe_train' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_train@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='1b6ec91a'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_train_or_witness' mangled-name='wolfe_train_or_witness' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_train_or_witness@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='3dfe1dfc'/>
      <parameter type-id='1b6ec91a'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_training_hint' mangled-name='wolfe_training_hint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_training_hint@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='7d3cd834'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_witness_count' mangled-name='wolfe_witness_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_count@@WOLFE_1.0'>
      <parameter type-id='d3406b7f'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_witness_rows' mangled-name='wolfe_witness_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_rows@@WOLFE_1.0'>
      <parameter type-id='d3406b7f'/>
      <return type-id='505bed1a'/>
    </function-decl>
    <function-decl name='wolfe_witness_labels' mangled-name='wolfe_witness_labels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_labels@@WOLFE_1.0'>
      <parameter type-id='d3406b7f'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_witness_weights' mangled-name='wolfe_witness_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_weights@@WOLFE_1.0'>
      <parameter type-id='d3406b7f'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_witness_margin_bound' mangled-name='wolfe_witness_margin_bound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_margin_bound@@WOLFE_1.0'>
      <parameter type-id='d3406b7f'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_witness_floor' mangled-name='wolfe_witness_floor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_floor@@WOLFE_1.0'>
      <parameter type-id='d3406b7f'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/api/validation.c' language='LANG_C11'>
    <typedef-decl name='wolfe_validation' type-id='3f184bde' id='3b5fd83f'/>
    <qualified-type-def type-id='3b5fd83f' const='yes' id='c66bf24f'/>
    <pointer-type-def type-id='c66bf24f' size-in-bits='64' id='c0ee94ff'/>
    <pointer-type-def type-id='3b5fd83f' size-in-bits='64' id='2a33fab4'/>
    <pointer-type-def type-id='2a33fab4' size-in-bits='64' id='0dd386ba'/>
    <class-decl name='wolfe_validation' is-struct='yes' visibility='default' is-declaration-only='yes' id='3f184bde'/>
    <function-decl name='wolfe_cross_validate' mangled-name='wolfe_cross_validate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_cross_validate@@WOLFE_1.0'>
      <parameter type-id='2040fc63'/>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='0dd386ba'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_validation_free' mangled-name='wolfe_validation_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_free@@WOLFE_1.0'>
      <parameter type-id='2a33fab4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wolfe_validation_score' mangled-name='wolfe_validation_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_score@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <parameter type-id='74f014c8'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wolfe_validation_class_count' mangled-name='wolfe_validation_class_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_class_count@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='wolfe_validation_classes' mangled-name='wolfe_validation_classes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_classes@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_validation_folds' mangled-name='wolfe_validation_folds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_folds@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <return type-id='1f526493'/>
    </function-decl>
    <function-decl name='wolfe_validation_predictions' mangled-name='wolfe_validation_predictions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_predictions@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_validation_class_scores' mangled-name='wolfe_validation_class_scores' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_class_scores@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <return type-id='a6370261'/>
    </function-decl>
    <function-decl name='wolfe_validation_probabilities' mangled-name='wolfe_validation_probabilities' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_validation_probabilities@@WOLFE_1.0'>
      <parameter type-id='c0ee94ff'/>
      <return type-id='a6370261'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/base/memory.c' language='LANG_C11'>
    <enum-decl name='wolfe_status' id='e3526102'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_OK' value='0'/>
      <enumerator name='WOLFE_STALLED' value='1'/>
      <enumerator name='WOLFE_ITERATION_LIMIT' value='2'/>
      <enumerator name='WOLFE_TIME_LIMIT' value='3'/>
      <enumerator name='WOLFE_CANCELLED' value='4'/>
      <enumerator name='WOLFE_ERROR_ARGUMENT' value='-1'/>
      <enumerator name='WOLFE_ERROR_MEMORY' value='-2'/>
      <enumerator name='WOLFE_ERROR_IO' value='-3'/>
      <enumerator name='WOLFE_ERROR_FORMAT' value='-4'/>
      <enumerator name='WOLFE_ERROR_DATA' value='-5'/>
      <enumerator name='WOLFE_ERROR_OVERFLOW' value='-6'/>
      <enumerator name='WOLFE_ERROR_UNSUPPORTED' value='-7'/>
      <enumerator name='WOLFE_ERROR_NOT_SEPARABLE' value='-8'/>
      <enumerator name='WOLFE_ERROR_CALLBACK' value='-9'/>
    </enum-decl>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='wolfe_allocate_callback' type-id='ee703720' id='4787fff7'/>
    <typedef-decl name='wolfe_release_callback' type-id='debb4ee8' id='3e34a7fd'/>
    <typedef-decl name='wolfe_resize_callback' type-id='c3d6bc56' id='0245fa62'/>
    <typedef-decl name='wolfe_status' type-id='e3526102' id='d46d4176'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='f588b6ce' size-in-bits='64' id='ee703720'/>
    <pointer-type-def type-id='db54b134' size-in-bits='64' id='c3d6bc56'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='wolfe_set_allocator' mangled-name='wolfe_set_allocator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_set_allocator@@WOLFE_1.0'>
      <parameter type-id='4787fff7'/>
      <parameter type-id='0245fa62'/>
      <parameter type-id='3e34a7fd'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-type size-in-bits='64' id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f588b6ce'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='db54b134'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/base/status.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='wolfe_last_error' mangled-name='wolfe_last_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_last_error@@WOLFE_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_status_string' mangled-name='wolfe_status_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_status_string@@WOLFE_1.0'>
      <parameter type-id='d46d4176'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/blas/blas.c' language='LANG_C11'>
    <function-decl name='wolfe_blas_string' mangled-name='wolfe_blas_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_blas_string@@WOLFE_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/data/problem.c' language='LANG_C11'>
    <typedef-decl name='wolfe_problem' type-id='9af622fa' id='182d5fab'/>
    <pointer-type-def type-id='182d5fab' size-in-bits='64' id='5fdb131e'/>
    <class-decl name='wolfe_problem' is-struct='yes' visibility='default' is-declaration-only='yes' id='9af622fa'/>
    <function-decl name='wolfe_problem_free' mangled-name='wolfe_problem_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_problem_free@@WOLFE_1.0'>
      <parameter type-id='5fdb131e'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/data/schema.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <typedef-decl name='wolfe_schema' type-id='db2fd53a' id='05b294e7'/>
    <qualified-type-def type-id='05b294e7' const='yes' id='2901af57'/>
    <pointer-type-def type-id='2901af57' size-in-bits='64' id='0aa741c7'/>
    <class-decl name='wolfe_schema' is-struct='yes' visibility='default' is-declaration-only='yes' id='db2fd53a'/>
    <function-decl name='wolfe_schema_class_name' mangled-name='wolfe_schema_class_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_schema_class_name@@WOLFE_1.0'>
      <parameter type-id='0aa741c7'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/model/model.c' language='LANG_C11'>
    <typedef-decl name='wolfe_model' type-id='7f3a89f0' id='08ab4a99'/>
    <pointer-type-def type-id='08ab4a99' size-in-bits='64' id='f756aa94'/>
    <class-decl name='wolfe_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='7f3a89f0'/>
    <function-decl name='wolfe_model_free' mangled-name='wolfe_model_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_model_free@@WOLFE_1.0'>
      <parameter type-id='f756aa94'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/options/options.c' language='LANG_C11'>
    <enum-decl name='wolfe_option' id='1c9712b9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='WOLFE_OPTION_FORMULATION' value='1'/>
      <enumerator name='WOLFE_OPTION_KERNEL' value='2'/>
      <enumerator name='WOLFE_OPTION_DEGREE' value='3'/>
      <enumerator name='WOLFE_OPTION_GAMMA' value='4'/>
      <enumerator name='WOLFE_OPTION_COEF0' value='5'/>
      <enumerator name='WOLFE_OPTION_COST' value='6'/>
      <enumerator name='WOLFE_OPTION_TOLERANCE' value='7'/>
      <enumerator name='WOLFE_OPTION_CACHE_MB' value='8'/>
      <enumerator name='WOLFE_OPTION_SHRINKING' value='9'/>
      <enumerator name='WOLFE_OPTION_THREADS' value='10'/>
      <enumerator name='WOLFE_OPTION_MAX_ITERATIONS' value='11'/>
      <enumerator name='WOLFE_OPTION_TIME_LIMIT' value='12'/>
      <enumerator name='WOLFE_OPTION_SLACK' value='13'/>
      <enumerator name='WOLFE_OPTION_NU' value='14'/>
      <enumerator name='WOLFE_OPTION_EPSILON' value='15'/>
      <enumerator name='WOLFE_OPTION_PROBABILITY' value='16'/>
      <enumerator name='WOLFE_OPTION_MULTICLASS' value='17'/>
      <enumerator name='WOLFE_OPTION_BALANCED' value='18'/>
      <enumerator name='WOLFE_OPTION_SEED' value='19'/>
      <enumerator name='WOLFE_OPTION_FOLDS' value='20'/>
      <enumerator name='WOLFE_OPTION_METRIC' value='21'/>
      <enumerator name='WOLFE_OPTION_SCALE' value='22'/>
    </enum-decl>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='wolfe_option' type-id='1c9712b9' id='99e7e6f5'/>
    <typedef-decl name='wolfe_options' type-id='d2025e61' id='ce0fe4f2'/>
    <qualified-type-def type-id='ce0fe4f2' const='yes' id='2652da82'/>
    <pointer-type-def type-id='2652da82' size-in-bits='64' id='fc6e3678'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='ce0fe4f2' size-in-bits='64' id='a7c9f749'/>
    <class-decl name='wolfe_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='d2025e61'/>
    <function-decl name='wolfe_options_set_int' mangled-name='wolfe_options_set_int' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_int@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='99e7e6f5'/>
      <parameter type-id='9da381c4'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set_real' mangled-name='wolfe_options_set_real' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set_real@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='99e7e6f5'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_get_int' mangled-name='wolfe_options_get_int' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_get_int@@WOLFE_1.0'>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='99e7e6f5'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_get_real' mangled-name='wolfe_options_get_real' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_get_real@@WOLFE_1.0'>
      <parameter type-id='fc6e3678'/>
      <parameter type-id='99e7e6f5'/>
      <parameter type-id='7408d286'/>
      <return type-id='d46d4176'/>
    </function-decl>
    <function-decl name='wolfe_options_set' mangled-name='wolfe_options_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_options_set@@WOLFE_1.0'>
      <parameter type-id='a7c9f749'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='d46d4176'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/options/table.c' language='LANG_C11'>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <function-decl name='wolfe_option_count' mangled-name='wolfe_option_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_option_count@@WOLFE_1.0'>
      <return type-id='95e97e5e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/reader/settings.c' language='LANG_C11'>
    <function-decl name='wolfe_reader_setting_name' mangled-name='wolfe_reader_setting_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_setting_name@@WOLFE_1.0'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_reader_setting_choices' mangled-name='wolfe_reader_setting_choices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_setting_choices@@WOLFE_1.0'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wolfe_reader_setting_help' mangled-name='wolfe_reader_setting_help' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_reader_setting_help@@WOLFE_1.0'>
      <parameter type-id='95e97e5e'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/simd/dispatch.c' language='LANG_C11'>
    <function-decl name='wolfe_instruction_set' mangled-name='wolfe_instruction_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_instruction_set@@WOLFE_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/train/witness.c' language='LANG_C11'>
    <typedef-decl name='wolfe_witness' type-id='f06da8a8' id='9c76889f'/>
    <pointer-type-def type-id='9c76889f' size-in-bits='64' id='7a6317be'/>
    <class-decl name='wolfe_witness' is-struct='yes' visibility='default' is-declaration-only='yes' id='f06da8a8'/>
    <function-decl name='wolfe_witness_free' mangled-name='wolfe_witness_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wolfe_witness_free@@WOLFE_1.0'>
      <parameter type-id='7a6317be'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
