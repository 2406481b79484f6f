/* Models that an earlier version stored load, give the same answers, and are still certified. */
#include "abi/kinds.h"
#include "library/instruction_set.h"

#include <math.h>
#include <stdlib.h>

static const double PROBABILITY_ERROR = 1e-6;

/* sqrt(K(x, x)). It is 1 for every stored model that is scaled or has an external kernel. */
static double feature_norm(const wolfe_model *model, const wolfe_matrix *matrix, int64_t row) {
    const reference_kernel kernel = kernel_of(model);
    if (kernel.kind == WOLFE_RBF || kernel.kind >= WOLFE_PRECOMPUTED)
        return 1;
    dataset data = dataset_from_matrix(matrix, NULL);
    const sparse_row x = dataset_row(&data, row);
    const double norm = sqrt(fabs(kernel_value(&kernel, x, x)));
    dataset_free(&data);
    return norm;
}

/* The bound of wolfe_decision_values. */
static double decision_error(const wolfe_model *model, int64_t machine, const wolfe_matrix *rows,
                             int64_t row) {
    double *coefficients = machine_coefficients(model, machine), sum = 0;
    for (int64_t s = 0; s < wolfe_model_support_count(model); s++)
        sum += fabs(coefficients[s]) * feature_norm(model, wolfe_model_support_vectors(model), s);
    free(coefficients);
    return 1e-9 * (fabs(machine_bias(model, machine)) + sum * feature_norm(model, rows, row));
}

static double allowed_error(const wolfe_model *model, const wolfe_matrix *rows, int64_t row,
                            int64_t place) {
    const int64_t formulation = option_int(wolfe_model_options(model), WOLFE_OPTION_FORMULATION);
    if (place == 0)
        return formulation >= WOLFE_EPSILON_SVR ? decision_error(model, 0, rows, row) : 0;
    if (place <= wolfe_model_machine_count(model))
        return decision_error(model, place - 1, rows, row);
    return PROBABILITY_ERROR;
}

static void each_gives_its_stored_answers(void **state) {
    (void)state;
    for (const model_kind *kind = KINDS; kind->name; kind++) {
        print_message("%s\n", kind->name);
        wolfe_model *model = kind_load(kind);
        view rows = kind_rows(kind, "new", model);
        const wolfe_matrix *matrix = wolfe_problem_matrix(rows.problem);
        char *text = read_bytes(stored_file(kind, "answers").text, NULL), *next = text;
        for (int64_t row = 0; row < wolfe_matrix_rows(matrix); row++) {
            const answer found = answer_for(model, matrix, row);
            for (int64_t k = 0; k < found.count; k++) {
                const double expected = strtod(next, &next);
                assert_near(found.values[k], expected, allowed_error(model, matrix, row, k));
                assert_int_equal(*next++, k + 1 < found.count ? ' ' : '\n');
            }
        }
        assert_string_equal(next, "");
        free(text);
        view_free(&rows);
        wolfe_model_free(model);
    }
}

/* This needs what prediction does not: the cost, the class weights and the training rows. */
static void each_passes_on_its_training_rows(void **state) {
    (void)state;
    for (const model_kind *kind = KINDS; kind->name; kind++) {
        wolfe_model *model = kind_load(kind);
        view rows = kind_rows(kind, "training", model);
        wolfe_options *options = kind->format == WOLFE_FORMAT_LIBSVM ? kind_options(kind) : NULL;
        wolfe_certificate *judged = NULL;
        assert_ok(wolfe_certify(model, rows.problem, options, &judged));
        if (wolfe_certificate_verdict(judged) < WOLFE_KKT_POINT)
            fail_msg("%s: %s", kind->name, wolfe_certificate_reason(judged));
        wolfe_certificate_free(judged);
        wolfe_options_free(options);
        view_free(&rows);
        wolfe_model_free(model);
    }
}

static void the_table_keeps_its_names(void **state) {
    (void)state;
    wolfe_model *model = kind_load(&(model_kind){.name = "table"});
    const wolfe_schema *schema = wolfe_model_schema(model);
    assert_string_equal(wolfe_schema_target(schema), "plant");
    assert_string_equal(wolfe_schema_class_name(schema, 1), "genêt");
    assert_int_equal(wolfe_schema_feature_count(schema), 5);
    assert_string_equal(wolfe_schema_feature_column(schema, 3), "soil");
    assert_string_equal(wolfe_schema_feature_category(schema, 3), "sand");
    wolfe_model_free(model);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gives_its_stored_answers),
        cmocka_unit_test(each_passes_on_its_training_rows),
        cmocka_unit_test(the_table_keeps_its_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
