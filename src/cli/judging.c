/* The options that a model is judged by, and the parts of a report that describe a machine. */
#include "judging.h"

#include "names.h"
#include "settings.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>

/* A wider w is reported by its non-zeros. */
enum { MOST_DENSE_COLUMNS = 1 << 16 };

/* LIBSVM's format may have only 6 digits of gamma and coef0. */
static const double WRITTEN_PRECISION = 1e-5;

/* Those that the command line may change. The others that define a model are fixed with it. */
static const wolfe_option JUDGED_BY[] = {WOLFE_OPTION_COST,     WOLFE_OPTION_SLACK,
                                         WOLFE_OPTION_NU,       WOLFE_OPTION_EPSILON,
                                         WOLFE_OPTION_BALANCED, WOLFE_OPTION_TOLERANCE};

/* Any option, as a real. */
static double value_of(const wolfe_options *options, wolfe_option key) {
    int64_t whole = 0;
    return wolfe_options_get_int(options, key, &whole) == WOLFE_OK ? (double)whole
                                                                   : real_setting(options, key);
}

/* Whether an option, with this value, says something about the model. */
static bool applies(const wolfe_model *model, wolfe_option key, double value) {
    const int64_t kernel = integer_setting(wolfe_model_options(model), WOLFE_OPTION_KERNEL);
    switch (key) {
    case WOLFE_OPTION_FORMULATION:
    case WOLFE_OPTION_KERNEL:
        return true;
    case WOLFE_OPTION_DEGREE:
        return kernel == WOLFE_POLYNOMIAL;
    case WOLFE_OPTION_GAMMA:
        return value != 0 && depends_on(wolfe_model_options(model), key);
    case WOLFE_OPTION_COEF0:
        return kernel == WOLFE_POLYNOMIAL || kernel == WOLFE_SIGMOID;
    case WOLFE_OPTION_MULTICLASS:
        return wolfe_model_class_count(model) > 2;
    case WOLFE_OPTION_SCALE:
        return value != WOLFE_SCALE_AUTO;
    default:
        return false;
    }
}

exit_code adopt_model_options(const arguments *given, const wolfe_model *model) {
    const wolfe_options *own = wolfe_model_options(model);
    if (given->ranges)
        return FAIL(EXIT_USAGE, "a model holds its own scaling; leave --ranges out");
    for (wolfe_option key = 1; (int)key <= wolfe_option_count(); key++) {
        const double value = value_of(given->options, key);
        if (was_given(given, key) && applies(model, key, value) &&
            fabs(value - value_of(own, key)) > WRITTEN_PRECISION * fabs(value))
            return FAIL(EXIT_USAGE, "the model was not trained with this --%s; leave it out",
                        wolfe_option_name(key));
    }
    for (size_t k = 0; k < sizeof JUDGED_BY / sizeof *JUDGED_BY; k++)
        if (!was_given(given, JUDGED_BY[k]))
            TRY_LIBRARY(wolfe_options_set(given->options, wolfe_option_name(JUDGED_BY[k]),
                                          format_number(value_of(own, JUDGED_BY[k])).text));
    return EXIT_OK;
}

void print_figure(const char *name, double value) {
    if (!isnan(value))
        printf("  %-25s%.9g\n", name, value);
}

exit_code report_sides(json_writer *json, const wolfe_model *model, int64_t machine) {
    const wolfe_schema *schema = wolfe_model_schema(model);
    double negative = 0, positive = 0;
    TRY_LIBRARY(wolfe_model_machine_labels(model, machine, &negative, &positive));
    if (json) {
        json_label(json, "negative", schema, negative);
        json_label(json, "positive", schema, positive);
    } else if (isnan(positive)) {
        puts(is_one_class(wolfe_model_options(model)) ? "one class" : "regression");
    } else {
        printf("%s%s", machine > 0 ? "\n" : "",
               isnan(negative) || has_class_names(schema) ? "" : "label ");
        print_text(stdout, isnan(negative) ? "the rest" : LABEL_TEXT(schema, negative));
        fputs(" (y = -1) against ", stdout);
        print_text(stdout, LABEL_TEXT(schema, positive));
        puts(" (y = +1)");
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

/* As write_weights, with a line for each feature. */
static void print_named_weights(const wolfe_schema *schema, const int32_t *columns,
                                const double *weights, int64_t count) {
    int width = 21;
    for (int64_t k = 0; k < count; k++)
        width = wider(width, feature_width(schema, columns ? columns[k] : k));
    puts("  w");
    for (int64_t k = 0; k < count; k++) {
        const int64_t feature = columns ? columns[k] : k;
        fputs("    ", stdout);
        print_feature(schema, feature);
        printf("%*s % .9g\n", width - feature_width(schema, feature), "", weights[k]);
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
    else if (!json && wolfe_model_schema(model))
        print_named_weights(wolfe_model_schema(model), sparse ? columns : NULL, weights, count);
    else
        write_weights(json, sparse ? columns : NULL, weights, count);
    free(weights);
    free(columns);
    return code;
}

exit_code report_plane(json_writer *json, const wolfe_model *model, int64_t machine,
                       const wolfe_options *options) {
    const int64_t kernel = integer_setting(wolfe_model_options(model), WOLFE_OPTION_KERNEL);
    double bias = 0, norm = NAN, margin = NAN;
    TRY_LIBRARY(wolfe_model_bias(model, machine, &bias));
    if (kernel != WOLFE_CALLBACK) /* which the program cannot supply */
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
