/* Trains and stores each kind of model that has no file yet, with its answers for the new rows. */
#include "abi/kinds.h"

#include <stdio.h>
#include <unistd.h>

static void store_model(const model_kind *kind) {
    view rows = kind_rows(kind, "training", NULL);
    wolfe_options *options = kind_options(kind);
    wolfe_model *model = NULL;
    assert_ok(wolfe_train(rows.problem, options, &model));
    assert_ok(wolfe_model_save(model, stored_file(kind, "model").text, kind->format));
    wolfe_model_free(model);
    wolfe_options_free(options);
    view_free(&rows);
}

static void store_answers(const model_kind *kind) {
    wolfe_model *model = kind_load(kind);
    view rows = kind_rows(kind, "new", model);
    const wolfe_matrix *matrix = wolfe_problem_matrix(rows.problem);
    FILE *file = fopen(stored_file(kind, "answers").text, "w");
    assert_non_null(file);
    for (int64_t row = 0; row < wolfe_matrix_rows(matrix); row++) {
        const answer found = answer_for(model, matrix, row);
        for (int64_t k = 0; k < found.count; k++)
            fprintf(file, "%.17g%c", found.values[k], k + 1 < found.count ? ' ' : '\n');
    }
    assert_int_equal(fclose(file), 0);
    view_free(&rows);
    wolfe_model_free(model);
}

static void store_missing(void **state) {
    (void)state;
    for (const model_kind *kind = KINDS; kind->name; kind++)
        if (access(stored_file(kind, "model").text, F_OK) != 0) {
            print_message("Storing %s\n", kind->name);
            store_model(kind);
            store_answers(kind);
        }
}

int main(void) {
    const struct CMUnitTest steps[] = {cmocka_unit_test(store_missing)};
    return cmocka_run_group_tests(steps, NULL, NULL);
}
