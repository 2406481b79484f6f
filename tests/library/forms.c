/* Data and options for tests that run over every formulation. */
#include "library/forms.h"

#include <stdlib.h>

dataset data_for(int formulation, recipe plan) {
    dataset data = dataset_random(plan);
    if (regresses(formulation))
        dataset_make_targets(&data, plan.seed + 1000);
    return data;
}

wolfe_options *options_for(int formulation, const char *settings) {
    return options_from(settings_of("formulation=%d %s", formulation, settings).text);
}

wolfe_model *train_as(int formulation, const dataset *data, const char *settings) {
    return train_on(data, CSR_DOUBLE, settings_of("formulation=%d %s", formulation, settings).text);
}

dataset rows_without(const dataset *data, const int32_t *marks, int32_t unwanted) {
    int64_t *rows = ALLOCATE(int64_t, data->rows), count = 0;
    for (int64_t row = 0; row < data->rows; row++)
        if (marks[row] != unwanted)
            rows[count++] = row;
    const dataset part = dataset_select(data, rows, count);
    free(rows);
    return part;
}

wolfe_validation *validate(const dataset *data, const int32_t *folds,
                           const wolfe_options *options) {
    view handles = view_create(data, CSR_DOUBLE);
    wolfe_validation *validation = NULL;
    assert_ok(wolfe_problem_set_folds(handles.problem, folds));
    assert_ok(wolfe_cross_validate(handles.problem, options, &validation));
    view_free(&handles);
    return validation;
}

wolfe_search *search_on(const dataset *data, const wolfe_options *options) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_search *search = NULL;
    assert_ok(wolfe_search_grid(handles.problem, options, &search));
    view_free(&handles);
    return search;
}
