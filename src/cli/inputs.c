/* The data, and the options that add to it: weights, folds and ranges. */
#include "inputs.h"

#include "number.h"
#include "paths.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static exit_code add_weights(const char *path, wolfe_problem *problem, double *numbers) {
    TRY_LIBRARY(wolfe_numbers_read(path, numbers, row_count(problem)));
    TRY_ON_DATA(path, wolfe_problem_set_weights(problem, numbers));
    return EXIT_OK;
}

static exit_code add_folds(const char *path, wolfe_problem *problem, double *numbers,
                           int32_t *folds) {
    const int64_t rows = row_count(problem);
    TRY_LIBRARY(wolfe_numbers_read(path, numbers, rows));
    for (int64_t row = 0; row < rows; row++) {
        if (!is_int32(numbers[row]))
            return FAIL(EXIT_ERROR, "%s: the fold of row %" PRId64 ", %s, is not a 32-bit integer",
                        input_name(path), row, format_number(numbers[row]).text);
        folds[row] = (int32_t)numbers[row];
    }
    TRY_ON_DATA(path, wolfe_problem_set_folds(problem, folds));
    return EXIT_OK;
}

static exit_code add_row_files(const arguments *given, wolfe_problem *problem) {
    double *numbers = calloc((size_t)row_count(problem) + 1, sizeof *numbers);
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

exit_code load_problem(const arguments *given, const char *path, wolfe_problem **problem) {
    if (given->fold_file && was_given(given, WOLFE_OPTION_FOLDS))
        return FAIL(EXIT_USAGE, "give --folds or --fold-file, not both");
    if (given->ranges && was_given(given, WOLFE_OPTION_SCALE))
        return FAIL(EXIT_USAGE, "give --scale or --ranges, not both");
    if (given->ranges)
        TRY_LIBRARY(wolfe_options_read_ranges(given->options, given->ranges));
    TRY_LIBRARY(wolfe_problem_read(path, problem));
    return add_row_files(given, *problem);
}

static exit_code weigh_class(double label, double weight, arguments *given) {
    if (wolfe_options_set_class_weight(given->options, label, weight) != WOLFE_OK)
        return FAIL(EXIT_USAGE, "%s", wolfe_last_error());
    return EXIT_OK;
}

static exit_code set_one_weight(const char *label_text, const char *weight_text, arguments *given) {
    const char *label_end = label_text, *weight_end = weight_text;
    double label = 0, weight = 0;
    if (!take_real(&label_end, &label) || *label_end || !take_real(&weight_end, &weight) ||
        *weight_end)
        return FAIL(EXIT_USAGE, "a class weight is -wLABEL WEIGHT, as in -w-1 5, not \"-w%s %s\"",
                    label_text, weight_text);
    return weigh_class(label, weight, given);
}

exit_code set_class_weights(const option *self, const char *value, arguments *given) {
    if (self->label)
        return set_one_weight(self->label, value, given);
    if (strcmp(value, "balanced") == 0) {
        given->keys_given |= UINT64_C(1) << WOLFE_OPTION_BALANCED;
        TRY_LIBRARY(wolfe_options_set_int(given->options, WOLFE_OPTION_BALANCED, 1));
        return EXIT_OK;
    }
    const char *cursor = value;
    do {
        double label = 0, weight = 0;
        if (!take_real(&cursor, &label) || !take(&cursor, '=') || !take_real(&cursor, &weight))
            return malformed(self, value);
        TRY(weigh_class(label, weight, given));
    } while (take(&cursor, ','));
    return *cursor ? malformed(self, value) : EXIT_OK;
}
