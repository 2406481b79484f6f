/* The data, and the options that add to it: weights, folds, ranges and a checkpoint. */
#include "inputs.h"

#include "class_weights.h"
#include "cluster.h"
#include "deferred.h"
#include "names.h"
#include "paths.h"
#include "settings.h"

#include <inttypes.h>
#include <stdlib.h>

/* Reads a number for each row of the data's file, and moves those of this rank's to the front. */
static exit_code read_own_numbers(const char *path, const wolfe_problem *problem, double *numbers) {
    TRY_LIBRARY(wolfe_numbers_read(path, numbers, file_rows(problem)));
    for (int64_t row = 0; row < row_count(problem); row++)
        numbers[row] = numbers[file_row(problem, row)];
    return EXIT_OK;
}

static exit_code add_weights(const char *path, wolfe_problem *problem, double *numbers) {
    TRY(read_own_numbers(path, problem, numbers));
    TRY_ON_DATA(path, wolfe_problem_set_weights(problem, numbers));
    return EXIT_OK;
}

static exit_code add_folds(const char *path, wolfe_problem *problem, double *numbers,
                           int32_t *folds) {
    const int64_t rows = row_count(problem);
    TRY(read_own_numbers(path, problem, numbers));
    for (int64_t row = 0; row < rows; row++) {
        if (!is_int32(numbers[row]))
            return FAIL(EXIT_ERROR, "%s: the fold of row %" PRId64 ", %s, is not a 32-bit integer",
                        input_name(path), file_row(problem, row), format_number(numbers[row]).text);
        folds[row] = (int32_t)numbers[row];
    }
    TRY_ON_DATA(path, wolfe_problem_set_folds(problem, folds));
    return EXIT_OK;
}

static exit_code add_row_files(const arguments *given, wolfe_problem *problem) {
    double *numbers = calloc((size_t)file_rows(problem) + 1, sizeof *numbers);
    int32_t *folds = calloc((size_t)row_count(problem) + 1, sizeof *folds);
    exit_code code = numbers && folds ? EXIT_OK : FAIL(EXIT_ERROR, "out of memory");
    if (code == EXIT_OK && given->weights)
        code = add_weights(given->weights, problem, numbers);
    if (code == EXIT_OK && given->fold_file)
        code = add_folds(given->fold_file, problem, numbers, folds);
    free(numbers);
    free(folds);
    return code;
}

static exit_code check_target(const arguments *given, const char *path,
                              const wolfe_schema *schema) {
    if (has_class_names(schema) && is_one_class(given->options))
        return FAIL(EXIT_ERROR,
                    "%s: the target \"%s\" holds text, but one-class needs numbers, above 0 for "
                    "inside; --ignore leaves it out",
                    input_name(path), wolfe_schema_target(schema));
    return EXIT_OK;
}

static exit_code set_checkpoint(const arguments *given) {
    if (!given->checkpoint)
        return given->checkpoint_seconds_given
                   ? FAIL(EXIT_USAGE, "--checkpoint-seconds needs --checkpoint")
                   : EXIT_OK;
    TRY(check_further_output(given, given->checkpoint));
    TRY_LIBRARY(
        wolfe_options_set_checkpoint(given->options, given->checkpoint, given->checkpoint_seconds));
    return EXIT_OK;
}

exit_code load_problem(const arguments *given, const char *path, const wolfe_model *model,
                       csv_style *style, wolfe_problem **problem) {
    if (given->fold_file && was_given(given, WOLFE_OPTION_FOLDS))
        return FAIL(EXIT_USAGE, "give --folds or --fold-file, not both");
    if (given->ranges && was_given(given, WOLFE_OPTION_SCALE))
        return FAIL(EXIT_USAGE, "give --scale or --ranges, not both");
    if (given->weights && deferred_value("weight-column"))
        return FAIL(EXIT_USAGE, "give --weights or --weight-column, not both");
    const char *const inputs[] = {path, given->weights, given->fold_file, given->ranges};
    for (size_t k = 0; k < sizeof inputs / sizeof *inputs; k++)
        TRY(check_shared_input(inputs[k]));
    TRY(set_checkpoint(given));
    if (given->ranges)
        TRY_LIBRARY(wolfe_options_read_ranges(given->options, given->ranges));
    TRY(read_data(given, path, model, style, problem));
    const wolfe_schema *schema = model ? wolfe_model_schema(model) : wolfe_problem_schema(*problem);
    TRY(check_target(given, path, schema));
    TRY(apply_class_weights(given, schema));
    return add_row_files(given, *problem);
}
