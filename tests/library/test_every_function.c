/* Every public function meets null, negative, huge and unknown values in each of its arguments. The
 * last test reads the header, and fails if a function is left out: sweep.h tells how to add one. */
#include "library/sweep.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS = 6, COLUMNS = 3, ROOM = 64 };

#define TABLE "x,kind,y\n1,a,no\n2,a,no\n?,b,no\n4,b,yes\n5,a,yes\n6,b,yes\n"

static const double VALUES[] = {1, 2, 3, 4, 5, 7};
static const int32_t INDICES[] = {0, 1, 2, 3, 4, 5};

/* The first test makes these from the table, and the last but one frees them. */
static wolfe_problem *problem;
static wolfe_options *options;
static wolfe_model *model;
static const wolfe_matrix *rows;
static file_path file;
static double out[ROOM];

static void reading_and_training(void **folder) {
    file = path_in(*folder, "file");
    write_text(file.text, "1\n2\n");
    SWEEP(wolfe_numbers_read(PATH(file.text), NEEDED(out), SIZE(2)));
    SWEEP(wolfe_problem_read(PATH(file.text), MADE(problem)));
    wolfe_problem_free(problem);

    write_text(file.text, TABLE);
    wolfe_reader *reader = NULL;
    SWEEP(wolfe_reader_create(MADE(reader)));
    SWEEP(wolfe_reader_set(NEEDED(reader), WORD("impute", "what"), WORD("on", "maybe")));
    SWEEP(wolfe_reader_open(NEEDED(reader), PATH(file.text), NULL));
    SWEEP(wolfe_reader_next(NEEDED(reader), SIZE(0), MADE(problem)));
    SWEEP_GETTER(!!wolfe_reader_found(NEEDED(reader), WORD("header", "what")), 0);
    SWEEP_GETTER(!!wolfe_reader_note(NEEDED(reader), INDEX(0)), 0);
    SWEEP_GETTER(!!wolfe_reader_setting_name(CHOICE(0)), 0);
    SWEEP_GETTER(!!wolfe_reader_setting_choices(CHOICE(0)), 0);
    SWEEP_GETTER(!!wolfe_reader_setting_help(CHOICE(0)), 0);
    SWEEP_FREE(wolfe_reader_free, reader);
    rows = wolfe_problem_matrix(problem);

    options = options_from("kernel=linear probability=on scale=standard folds=2");
    const char *hint = NULL;
    SWEEP(wolfe_training_hint(NEEDED(problem), options, MADE(hint)));
    SWEEP(wolfe_train(NEEDED(problem), options, MADE(model)));
}

static void schemas(void **folder) {
    (void)folder;
    const wolfe_schema *schema = wolfe_model_schema(model);
    SWEEP_GETTER(!!wolfe_problem_schema(NEEDED(problem)), 0);
    SWEEP_GETTER(!!wolfe_model_schema(NEEDED(model)), 0);
    SWEEP_GETTER(!!wolfe_schema_target(NEEDED(schema)), 0);
    SWEEP_GETTER(!!wolfe_schema_class_name(NEEDED(schema), REAL((double)INDEX(1))), 0);
    SWEEP_GETTER(wolfe_schema_class_label(NEEDED(schema), WORD("yes", "maybe")), NAN);
    SWEEP_GETTER(wolfe_schema_feature_count(NEEDED(schema)), 0);
    SWEEP_GETTER(!!wolfe_schema_feature_column(NEEDED(schema), INDEX(0)), 0);
    SWEEP_GETTER(!!wolfe_schema_feature_category(NEEDED(schema), INDEX(1)), 0);
    SWEEP_GETTER(wolfe_schema_feature_fill(NEEDED(schema), INDEX(0)), NAN);
}

static void matrices_and_problems(void **folder) {
    (void)folder;
    const int64_t offsets[] = {0, 1, 3};
    wolfe_matrix *matrix = NULL;
    SWEEP(wolfe_matrix_dense(NEEDED(VALUES), INDEX(3), INDEX(2), MADE(matrix)));
    wolfe_matrix_free(matrix);
    SWEEP(wolfe_matrix_strided(NEEDED(VALUES), CHOICE(WOLFE_DOUBLE), INDEX(3), INDEX(2),
                               INTEGER(2, INT64_MIN, INT64_MAX), INTEGER(1, INT64_MIN, INT64_MAX),
                               MADE(matrix)));
    wolfe_matrix_free(matrix);
    SWEEP(wolfe_matrix_csr(NEEDED(VALUES), CHOICE(WOLFE_DOUBLE), NEEDED(INDICES), NEEDED(offsets),
                           INDEX(2), INDEX(3), MADE(matrix)));
    SWEEP_GETTER(wolfe_matrix_rows(NEEDED(matrix)), 0);
    SWEEP_GETTER(wolfe_matrix_columns(NEEDED(matrix)), 0);
    SWEEP(wolfe_matrix_get_row(NEEDED(matrix), INDEX(1), NEEDED(out), CAPACITY(3)));

    wolfe_problem *made = NULL;
    SWEEP(wolfe_problem_create(NEEDED(matrix), VALUES, MADE(made)));
    SWEEP_GETTER(!!wolfe_problem_matrix(NEEDED(made)), 0);
    SWEEP_GETTER(!!wolfe_problem_labels(NEEDED(made)), 0);
    SWEEP(wolfe_problem_set_weights(NEEDED(made), VALUES));
    SWEEP(wolfe_problem_set_folds(NEEDED(made), (int32_t[]){0, CHOICE(1)}));
    SWEEP_FREE(wolfe_problem_free, made);
    SWEEP_FREE(wolfe_matrix_free, matrix);
}

static int go_on(double done, void *user) {
    (void)done, (void)user;
    return 0;
}

static int same_row(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                    const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                    double *block, void *user) {
    (void)left, (void)right, (void)user;
    for (int64_t k = 0; k < left_count * right_count; k++)
        block[k] = left_rows[k / right_count] == right_rows[k % right_count];
    return 0;
}

static void setting_options(void **folder) {
    (void)folder;
    wolfe_options *made = NULL;
    int64_t integer = 0;
    SWEEP(wolfe_options_create(MADE(made)));
    SWEEP(wolfe_options_set_kernel_callback(NEEDED(made), NEEDED(same_row), NULL));
    wolfe_model *external = NULL;
    assert_ok(wolfe_train(problem, made, &external));
    SWEEP(wolfe_model_set_kernel_callback(NEEDED(external), NEEDED(same_row), NULL));
    wolfe_model_free(external);

    SWEEP(wolfe_options_set_int(NEEDED(made), CHOICE(WOLFE_OPTION_DEGREE), INDEX(2)));
    SWEEP(wolfe_options_set_real(NEEDED(made), CHOICE(WOLFE_OPTION_COST), REAL(2)));
    SWEEP(wolfe_options_get_int(made, CHOICE(WOLFE_OPTION_DEGREE), NEEDED(&integer)));
    SWEEP(wolfe_options_get_real(made, CHOICE(WOLFE_OPTION_COST), NEEDED(out)));
    SWEEP(wolfe_options_set(NEEDED(made), WORD("cost", "price"), WORD("3", "3x")));
    SWEEP(wolfe_options_set_class_weight(NEEDED(made), REAL(1), REAL((double)SIZE(2))));
    SWEEP(wolfe_options_set_warm_start(NEEDED(made), model));
    SWEEP(wolfe_options_set_checkpoint(NEEDED(made), "progress", REAL(60)));
    assert_ok(wolfe_options_set_checkpoint(made, NULL, 0));
    SWEEP(wolfe_options_set_progress(NEEDED(made), go_on, NULL));
    SWEEP(
        wolfe_options_set_grid(NEEDED(made), CHOICE(WOLFE_OPTION_COST), NEEDED(VALUES), INDEX(2)));
    SWEEP(wolfe_model_save_ranges(NEEDED(model), PATH(file.text)));
    SWEEP(wolfe_options_read_ranges(NEEDED(made), PATH(file.text)));
    SWEEP_FREE(wolfe_options_free, made);

    SWEEP_GETTER(!!wolfe_option_name(CHOICE(WOLFE_OPTION_KERNEL)), 0);
    SWEEP_GETTER(wolfe_option_flag(CHOICE(WOLFE_OPTION_KERNEL)), 0);
    SWEEP_GETTER(!!wolfe_option_choices(CHOICE(WOLFE_OPTION_KERNEL)), 0);
    SWEEP_GETTER(!!wolfe_option_default(CHOICE(WOLFE_OPTION_KERNEL)), 0);
    SWEEP_GETTER(!!wolfe_option_help(CHOICE(WOLFE_OPTION_KERNEL)), 0);
}

static void witnesses(void **folder) {
    (void)folder;
    wolfe_options *hard = options_from("kernel=linear cost=inf");
    wolfe_witness *witness = NULL;
    wolfe_model *made = NULL;
    SWEEP(wolfe_train_or_witness(NEEDED(problem), options, NEEDED(&witness), MADE(made)));
    wolfe_model_free(made);
    wolfe_problem *tangled = NULL;
    assert_ok(wolfe_problem_create(rows, (double[ROWS]){0, 1, 0, 1, 0, 0}, &tangled));
    assert_status(wolfe_train_or_witness(tangled, hard, &witness, &made),
                  WOLFE_ERROR_NOT_SEPARABLE);
    SWEEP_GETTER(wolfe_witness_count(NEEDED(witness)), 0);
    SWEEP_GETTER(!!wolfe_witness_rows(NEEDED(witness)), 0);
    SWEEP_GETTER(!!wolfe_witness_labels(NEEDED(witness)), 0);
    SWEEP_GETTER(!!wolfe_witness_weights(NEEDED(witness)), 0);
    SWEEP_GETTER(wolfe_witness_margin_bound(NEEDED(witness)), NAN);
    SWEEP_GETTER(wolfe_witness_floor(NEEDED(witness)), NAN);
    SWEEP_FREE(wolfe_witness_free, witness);
    wolfe_problem_free(tangled);
    wolfe_options_free(hard);
}

static void prediction(void **folder) {
    (void)folder;
    SWEEP(wolfe_predict(NEEDED(model), NEEDED(rows), NULL, NEEDED(out), CAPACITY(ROWS)));
    SWEEP(wolfe_decision_values(NEEDED(model), NEEDED(rows), NULL, NEEDED(out), CAPACITY(ROWS)));
    SWEEP(wolfe_class_scores(NEEDED(model), NEEDED(rows), NULL, NEEDED(out), CAPACITY(12)));
    SWEEP(wolfe_probabilities(NEEDED(model), NEEDED(rows), NULL, NEEDED(out), CAPACITY(12)));
    SWEEP(wolfe_predict_row(NEEDED(model), NEEDED(VALUES), NULL, INDEX(COLUMNS), NEEDED(out)));
    SWEEP(wolfe_decision_row(NEEDED(model), NEEDED(VALUES),
                             (int32_t[]){0, (int32_t)INTEGER(1, -2, 0, INT32_MAX)}, INDEX(2),
                             NEEDED(out), CAPACITY(1)));
    SWEEP(wolfe_probabilities_row(NEEDED(model), NEEDED(VALUES), INDICES, INDEX(2), NEEDED(out),
                                  CAPACITY(2)));
}

static void what_a_model_holds(void **folder) {
    (void)folder;
    const int64_t support = wolfe_model_support_count(model);
    SWEEP_GETTER(!!wolfe_model_options(NEEDED(model)), 0);
    SWEEP_GETTER(wolfe_model_columns(NEEDED(model)), 0);
    SWEEP_GETTER(wolfe_model_class_count(NEEDED(model)), 0);
    SWEEP_GETTER(!!wolfe_model_classes(NEEDED(model)), 0);
    SWEEP_GETTER(wolfe_model_support_count(NEEDED(model)), 0);
    SWEEP_GETTER(!!wolfe_model_support_vectors(NEEDED(model)), 0);
    SWEEP_GETTER(!!wolfe_model_support_rows(NEEDED(model)), 0);
    SWEEP_GETTER(wolfe_model_machine_count(NEEDED(model)), 0);
    SWEEP_GETTER(wolfe_model_converged(NEEDED(model)), 0);
    SWEEP_GETTER(wolfe_model_kkt_violation(NEEDED(model)), NAN);
    SWEEP_GETTER(wolfe_model_dual_objective(NEEDED(model)), NAN);
    SWEEP_GETTER(wolfe_model_iterations(NEEDED(model)), 0);
    SWEEP(wolfe_model_machine_labels(NEEDED(model), INDEX(0), NEEDED(out), NEEDED(out + 1)));
    SWEEP(wolfe_model_coefficients(NEEDED(model), INDEX(0), NEEDED(out), CAPACITY(support)));
    SWEEP(wolfe_model_bias(NEEDED(model), INDEX(0), NEEDED(out)));
    SWEEP(wolfe_model_weights(NEEDED(model), INDEX(0), NEEDED(out), CAPACITY(COLUMNS)));
    SWEEP(wolfe_model_margin(NEEDED(model), INDEX(0), NULL, out, NULL));
    int32_t columns[COLUMNS];
    int64_t count = 0;
    SWEEP(wolfe_model_sparse_weights(NEEDED(model), INDEX(0), NEEDED(columns), NEEDED(out),
                                     SIZE(COLUMNS), NEEDED(&count)));

    wolfe_options *regression = options_from("formulation=epsilon-svr probability=on");
    wolfe_problem *numeric = NULL;
    wolfe_model *made = NULL;
    assert_ok(wolfe_problem_create(rows, VALUES, &numeric));
    assert_ok(wolfe_train(numeric, regression, &made));
    SWEEP_GETTER(wolfe_model_laplace_scale(NEEDED(made)), NAN);
    wolfe_model_free(made);
    wolfe_problem_free(numeric);
    wolfe_options_free(regression);
}

static void validation_and_search(void **folder) {
    (void)folder;
    wolfe_validation *tried = NULL;
    SWEEP(wolfe_cross_validate(NEEDED(problem), options, MADE(tried)));
    SWEEP_GETTER(wolfe_validation_score(NEEDED(tried), CHOICE(WOLFE_ACCURACY)), NAN);
    SWEEP_GETTER(wolfe_validation_class_count(NEEDED(tried)), 0);
    SWEEP_GETTER(!!wolfe_validation_classes(NEEDED(tried)), 0);
    SWEEP_GETTER(!!wolfe_validation_folds(NEEDED(tried)), 0);
    SWEEP_GETTER(!!wolfe_validation_predictions(NEEDED(tried)), 0);
    SWEEP_GETTER(!!wolfe_validation_class_scores(NEEDED(tried)), 0);
    SWEEP_GETTER(!!wolfe_validation_probabilities(NEEDED(tried)), 0);
    SWEEP_FREE(wolfe_validation_free, tried);

    const wolfe_option cost = WOLFE_OPTION_COST;
    wolfe_search *search = NULL;
    assert_ok(wolfe_options_set_grid(options, cost, VALUES, 2));
    SWEEP(wolfe_search_grid(NEEDED(problem), options, MADE(search)));
    SWEEP_GETTER(wolfe_search_axis_count(NEEDED(search), CHOICE(cost)), 0);
    SWEEP_GETTER(!!wolfe_search_axis(NEEDED(search), CHOICE(cost)), 0);
    SWEEP_GETTER(wolfe_search_cell_count(NEEDED(search)), 0);
    SWEEP_GETTER(wolfe_search_value(NEEDED(search), INDEX(0), CHOICE(cost)), NAN);
    SWEEP_GETTER(wolfe_search_score(NEEDED(search), INDEX(0)), NAN);
    SWEEP_GETTER(wolfe_search_converged(NEEDED(search), INDEX(0)), 0);
    SWEEP_GETTER(wolfe_search_metric(NEEDED(search)), 0);
    SWEEP_GETTER(wolfe_search_best(NEEDED(search)), -1);
    SWEEP_GETTER(wolfe_search_edge(NEEDED(search), CHOICE(cost)), 0);
    SWEEP(wolfe_search_apply(NEEDED(search), NEEDED(options)));
    SWEEP(wolfe_search_plot(NEEDED(search), PATH(file.text)));
    SWEEP_FREE(wolfe_search_free, search);
}

static int no_piece(const void **bytes, int64_t *size, void *user) {
    (void)bytes, (void)user;
    *size = 0;
    return 0;
}

static void saving_and_loading(void **folder) {
    (void)folder;
    char bytes[4096];
    int64_t size = 0;
    wolfe_model *made = NULL;
    SWEEP(wolfe_model_save(NEEDED(model), PATH(file.text), CHOICE(WOLFE_FORMAT_NATIVE)));
    SWEEP(wolfe_model_load(PATH(file.text), MADE(made)));
    wolfe_model_free(made);
    SWEEP(wolfe_model_to_bytes(NEEDED(model), CHOICE(WOLFE_FORMAT_NATIVE), bytes,
                               SIZE(sizeof bytes), NEEDED(&size)));
    SWEEP(wolfe_model_from_bytes(NEEDED(bytes), SIZE(size), MADE(made)));
    wolfe_model_free(made);
    SWEEP(wolfe_write_file(PATH(file.text), NEEDED(bytes), SIZE(size)));
    SWEEP(wolfe_write_pieces(PATH(file.text), NEEDED(no_piece), NULL));
}

static void arrays(void **folder) {
    (void)folder;
    const char text[] = "svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 2\nrho 0\n"
                        "label 1 2\nnr_sv 1 1\nSV\n1 1:1\n-1 2:1\n";
    wolfe_model *loaded = NULL;
    wolfe_arrays *made = NULL;
    assert_ok(wolfe_model_from_bytes(text, sizeof text - 1, &loaded));
    SWEEP(wolfe_model_to_arrays(NEEDED(loaded), MADE(made)));
    wolfe_model_free(loaded);
    const wolfe_node row[] = {{1, 1}, {-1, 0}};
    SWEEP(wolfe_arrays_save(NEEDED(made), PATH(file.text)));
    SWEEP(wolfe_arrays_predict(NEEDED(made), NEEDED(row), NEEDED(out), NULL, NULL));
    SWEEP(wolfe_arrays_predict(
        &(wolfe_arrays){.formulation = CHOICE(WOLFE_C_SVC),
                        .kernel = CHOICE(WOLFE_LINEAR),
                        .class_count = (int32_t)INTEGER(2, -2, 0, INT32_MAX),
                        .support_count = CHOICE(2),
                        .labels = NEEDED(((int32_t[]){1, 2})),
                        .class_sizes = NEEDED(((int32_t[]){CHOICE(1), 1})),
                        .vectors = NEEDED(((const wolfe_node *[]){row, NEEDED(row)})),
                        .coefficients = NEEDED((const double *[]){NEEDED(VALUES)}),
                        .rho = NEEDED(VALUES),
                        .prob_a = NEEDED(VALUES),
                        .prob_b = NEEDED(VALUES)},
        row, out, out + 1, out + 2));
    SWEEP_FREE(wolfe_arrays_free, made);
}

static void certificates(void **folder) {
    (void)folder;
    wolfe_certificate *issued = NULL;
    SWEEP(wolfe_certify(NEEDED(model), NEEDED(problem), NULL, MADE(issued)));
    SWEEP_GETTER(wolfe_certificate_verdict(NEEDED(issued)), 0);
    SWEEP_GETTER(!!wolfe_certificate_reason(NEEDED(issued)), 0);
    SWEEP_GETTER(wolfe_certificate_machine_passes(NEEDED(issued), INDEX(0)), 0);
    SWEEP_GETTER(wolfe_certificate_figure(NEEDED(issued), INDEX(0), CHOICE(WOLFE_KKT_GAP)), NAN);
    SWEEP_FREE(wolfe_certificate_free, issued);

    wolfe_model *made = NULL;
    SWEEP(wolfe_model_from_alphas(NEEDED(problem), NULL,
                                  NEEDED(((double[ROWS]){REAL(0.01), 0, 0, 0.01})), INDEX(ROWS),
                                  REAL(0), MADE(made)));
    assert_ok(wolfe_certify(made, problem, NULL, &issued));
    SWEEP_GETTER(wolfe_certificate_row(NEEDED(issued), INDEX(0), CHOICE(WOLFE_PRIMAL_FEASIBILITY)),
                 -1);
    wolfe_certificate_free(issued);
    wolfe_model_free(made);
}

static void geometry_and_the_qp(void **folder) {
    wolfe_geometry *geometry = NULL;
    SWEEP(wolfe_geometry_create(NEEDED(model), NEEDED(problem), NULL, MADE(geometry)));
    SWEEP_GETTER(wolfe_geometry_count(NEEDED(geometry), INDEX(0)), 0);
    SWEEP(wolfe_geometry_measure(NEEDED(geometry), INDEX(0), NULL, out, NULL, NULL, NULL, NULL,
                                 CAPACITY(ROWS)));
    SWEEP_FREE(wolfe_geometry_free, geometry);
    SWEEP(wolfe_hyperplane_measure(NEEDED(problem), NULL, NEEDED(((double[COLUMNS]){REAL(1)})),
                                   INDEX(COLUMNS), REAL(0), NULL, out, NULL));
    wolfe_qp *qp = NULL;
    const char *parts = *folder;
    SWEEP(wolfe_qp_create(NEEDED(problem), NULL, MADE(qp)));
    SWEEP_GETTER(!!wolfe_qp_matrix(NEEDED(qp), CHOICE(WOLFE_QP_P)), 0);
    SWEEP(wolfe_qp_save(NEEDED(qp), PATH(parts)));
    SWEEP_FREE(wolfe_qp_free, qp);
}

static void plots(void **folder) {
    (void)folder;
    wolfe_view *shown = NULL;
    SWEEP(wolfe_view_create(MADE(shown)));
    SWEEP(wolfe_view_set_features(NEEDED(shown), INDEX(1), INDEX(2)));
    SWEEP(wolfe_view_hold(NEEDED(shown), INDEX(3), REAL(0)));
    SWEEP(wolfe_view_set_pair(NEEDED(shown), REAL(0), REAL(1)));
    SWEEP(wolfe_view_set_text(NEEDED(shown), CHOICE(WOLFE_VIEW_TITLE), NEEDED("title")));
    SWEEP(wolfe_plot(NEEDED(model), NEEDED(problem), shown, NULL, PATH(file.text)));
    SWEEP_FREE(wolfe_view_free, shown);
}

static void *allocate(size_t bytes, void *user) {
    (void)user;
    return malloc(bytes);
}

static void *resize(void *memory, size_t bytes, void *user) {
    (void)user;
    return realloc(memory, bytes);
}

static void release(void *memory, void *user) {
    (void)user;
    free(memory);
}

static void the_rest(void **folder) {
    (void)folder;
    SWEEP_GETTER(!!wolfe_status_string((wolfe_status)INT32_MIN), 0);
    SWEEP_GETTER(!!wolfe_last_error(), 0);
    SWEEP_GETTER(!!wolfe_version_string(), 0);
    SWEEP_GETTER(!!wolfe_instruction_set(), 0);
    SWEEP_GETTER(!!wolfe_blas_string(), 0);
    SWEEP_GETTER(wolfe_option_count(), 0);
    SWEEP_FREE(wolfe_model_free, model);
    wolfe_options_free(options);
    wolfe_problem_free(problem);
    SWEEP(wolfe_set_allocator(NEEDED(allocate), NEEDED(resize), NEEDED(release), NULL));
}

static void no_function_is_left_out(void **folder) {
    (void)folder;
    char *header = read_bytes(WOLFE_HEADER_PATH, NULL);
    int declared = 0, missing = 0;
    for (char *next = header; (next = strstr(next, "\nWOLFE_API ")); next++, declared++) {
        char *name = next = strchr(next, '(');
        for (*next = '\0'; !strchr(" *\n", name[-1]);)
            name--;
        if (!was_swept(name)) {
            print_error("%s is not swept\n", name);
            missing++;
        }
    }
    free(header);
    assert_true(declared > 100);
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_and_training),
        cmocka_unit_test(schemas),
        cmocka_unit_test(matrices_and_problems),
        cmocka_unit_test(setting_options),
        cmocka_unit_test(witnesses),
        cmocka_unit_test(prediction),
        cmocka_unit_test(what_a_model_holds),
        cmocka_unit_test(validation_and_search),
        cmocka_unit_test(saving_and_loading),
        cmocka_unit_test(arrays),
        cmocka_unit_test(certificates),
        cmocka_unit_test(geometry_and_the_qp),
        cmocka_unit_test(plots),
        cmocka_unit_test(the_rest),
        cmocka_unit_test(no_function_is_left_out),
    };
    return cmocka_run_group_tests(tests, temp_folder_create, temp_folder_remove);
}
