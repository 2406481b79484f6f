/* The options that a model is judged by, and the parts of a report that describe a machine. */
#include "judging.h"

#include "number.h"

#include <stdlib.h>

/* A wider w is reported by its non-zeros. */
enum { MOST_DENSE_COLUMNS = 1 << 16 };

static wolfe_status copy_real(const wolfe_options *from, wolfe_option key, wolfe_options *to) {
    double value = 0;
    wolfe_options_get_real(from, key, &value);
    return wolfe_options_set_real(to, key, value);
}

exit_code adopt_model_options(const arguments *given, const wolfe_model *model) {
    const wolfe_options *own = wolfe_model_options(model);
    int64_t slack = WOLFE_SLACK_SUM;
    TRY_LIBRARY(wolfe_options_get_int(own, WOLFE_OPTION_SLACK, &slack));
    if (!was_given(given, WOLFE_OPTION_SLACK))
        TRY_LIBRARY(wolfe_options_set_int(given->options, WOLFE_OPTION_SLACK, slack));
    if (!was_given(given, WOLFE_OPTION_COST))
        TRY_LIBRARY(copy_real(own, WOLFE_OPTION_COST, given->options));
    if (!was_given(given, WOLFE_OPTION_TOLERANCE))
        TRY_LIBRARY(copy_real(own, WOLFE_OPTION_TOLERANCE, given->options));
    return EXIT_OK;
}

void print_figure(const char *name, double value) {
    printf("  %-25s%.9g\n", name, value);
}

exit_code report_sides(json_writer *json, const wolfe_model *model, int64_t machine) {
    double negative = 0, positive = 0;
    TRY_LIBRARY(wolfe_model_machine_labels(model, machine, &negative, &positive));
    if (json) {
        json_real(json, "negative", negative);
        json_real(json, "positive", positive);
    } else {
        printf("%slabel %s (y = -1) against %s (y = +1)\n", machine > 0 ? "\n" : "",
               format_number(negative).text, format_number(positive).text);
    }
    return EXIT_OK;
}

/* `columns` is NULL if there is a weight for every column. */
static void write_weights(json_writer *json, const int32_t *columns, const double *weights,
                          int64_t count) {
    if (!json) {
        printf("  %-24s", columns ? "w, as column:weight" : "w");
        for (int64_t k = 0; k < count; k++)
            columns ? printf(" %d:%.9g", columns[k], weights[k]) : printf(" %.9g", weights[k]);
        putchar('\n');
    } else if (!columns) {
        json_reals(json, "w", weights, count);
    } else {
        json_begin_object(json, "sparse_w");
        json_begin_array(json, "columns");
        for (int64_t k = 0; k < count; k++)
            json_integer(json, NULL, columns[k]);
        json_end_array(json);
        json_reals(json, "weights", weights, count);
        json_end_object(json);
    }
}

static exit_code report_weights(json_writer *json, const wolfe_model *model, int64_t machine) {
    int64_t count = wolfe_model_columns(model);
    const bool sparse = count > MOST_DENSE_COLUMNS;
    if (sparse)
        TRY_LIBRARY(wolfe_model_sparse_weights(model, machine, NULL, NULL, 0, &count));
    double *weights = calloc((size_t)count + 1, sizeof *weights);
    int32_t *columns = calloc((size_t)count + 1, sizeof *columns);
    exit_code code = EXIT_OK;
    if (!weights || !columns)
        code = FAIL(EXIT_ERROR, "out of memory");
    else if ((sparse ? wolfe_model_sparse_weights(model, machine, columns, weights, count, &count)
                     : wolfe_model_weights(model, machine, weights, count)) != WOLFE_OK)
        code = FAIL(EXIT_ERROR, "%s", wolfe_last_error());
    else
        write_weights(json, sparse ? columns : NULL, weights, count);
    free(weights);
    free(columns);
    return code;
}

exit_code report_plane(json_writer *json, const wolfe_model *model, int64_t machine,
                       const wolfe_options *options) {
    int64_t kernel = WOLFE_RBF;
    double bias = 0, norm = 0, margin = 0;
    TRY_LIBRARY(wolfe_options_get_int(wolfe_model_options(model), WOLFE_OPTION_KERNEL, &kernel));
    TRY_LIBRARY(wolfe_model_bias(model, machine, &bias));
    TRY_LIBRARY(wolfe_model_margin(model, machine, options, &norm, &margin));
    if (kernel == WOLFE_LINEAR)
        TRY(report_weights(json, model, machine));
    if (json) {
        json_real(json, "b", bias);
        json_real(json, "norm", norm);
        json_real(json, "margin", margin);
    } else {
        print_figure("b", bias);
        print_figure("|w|", norm);
        print_figure("margin", margin);
    }
    return EXIT_OK;
}
