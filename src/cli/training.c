/* Training a model, saving it and reporting on it, as train and tune both do. */
#include "training.h"

#include "cluster.h"
#include "inputs.h"
#include "names.h"
#include "paths.h"
#include "progress.h"
#include "settings.h"
#include "text.h"
#include "witness.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Whether the features or the labels are more than the table's own numbers. */
static bool encodes_cells(const wolfe_schema *schema) {
    for (int64_t feature = 0; feature < wolfe_schema_feature_count(schema); feature++)
        if (wolfe_schema_feature_category(schema, feature) ||
            !isnan(wolfe_schema_feature_fill(schema, feature)))
            return true;
    return has_class_names(schema);
}

/* Saving would refuse all of these too, but only after the training. */
static exit_code check_libsvm_format(const arguments *given, const wolfe_problem *problem) {
    if (is_scaled(given->options))
        return FAIL(EXIT_USAGE, "--format libsvm cannot hold scaling; use the native format, or "
                                "--scale none on data that is already scaled");
    if (encodes_cells(wolfe_problem_schema(problem)))
        return FAIL(EXIT_ERROR, "--format libsvm cannot hold a table's class names, categories or "
                                "imputed values; use the native format");
    if (is_regression(given->options) || is_one_class(given->options))
        return EXIT_OK;
    if (integer_setting(given->options, WOLFE_OPTION_MULTICLASS) == WOLFE_ONE_VS_REST)
        return FAIL(EXIT_USAGE, "--format libsvm cannot hold one-vs-rest; use the native format");
    const double *labels = wolfe_problem_labels(problem);
    for (int64_t row = 0; labels && row < row_count(problem); row++)
        if (!is_int32(labels[row]))
            return FAIL(EXIT_ERROR,
                        "%s: the label %s is not a 32-bit integer, as --format libsvm needs for a "
                        "class; the native format holds any label",
                        input_name(given->operands[DATA]), format_number(labels[row]).text);
    return EXIT_OK;
}

exit_code prepare_training(const arguments *given, training *job) {
    TRY(check_output(given, MODEL));
    if (given->save_ranges)
        TRY(check_further_output(given, given->save_ranges));
    if (given->warm_start) {
        TRY(check_shared_input(given->warm_start));
        TRY_LIBRARY(wolfe_model_load(given->warm_start, &job->start));
        TRY_ON_DATA(given->warm_start, wolfe_options_set_warm_start(given->options, job->start));
    }
    TRY(load_problem(given, given->operands[DATA], NULL, NULL, &job->problem));
    if (given->save_ranges && !is_scaled(given->options))
        return FAIL(EXIT_USAGE, "--save-ranges needs scaling: give --scale");
    return given->format == WOLFE_FORMAT_LIBSVM ? check_libsvm_format(given, job->problem)
                                                : EXIT_OK;
}

static exit_code fit(const arguments *given, training *job) {
    progress watch;
    begin_progress(given, "training", &watch);
    job->status = cluster_train(job->problem, given->options, &job->witness, &job->model);
    if (job->status != WOLFE_OK)
        snprintf(job->shortfall, sizeof job->shortfall, "%s", wolfe_last_error());
    end_progress(given, &watch);
    job->seconds = watch.seconds;
    if (was_interrupted(job->status))
        return FAIL(EXIT_INTERRUPTED, "interrupted; %s was not written", given->operands[MODEL]);
    if (job->status >= WOLFE_OK)
        return EXIT_OK;
    complain("%s: %s", input_name(given->operands[DATA]), job->shortfall);
    if (job->witness && leads())
        print_witness(job->witness, wolfe_problem_schema(job->problem), given);
    return job->witness ? EXIT_NOT_SEPARABLE : EXIT_ERROR;
}

exit_code train_and_save(const arguments *given, training *job) {
    TRY(fit(given, job));
    if (leads())
        TRY_LIBRARY(wolfe_model_save(job->model, given->operands[MODEL], given->format));
    if (leads() && given->save_ranges)
        TRY_LIBRARY(wolfe_model_save_ranges(job->model, given->save_ranges));
    if (given->json || !given->quiet)
        TRY_LIBRARY(cluster_hint(job->problem, given->options, &job->hint));
    return EXIT_OK;
}

/* NaN for a kernel that has none. */
static double gamma_used(const wolfe_model *model) {
    const wolfe_options *options = wolfe_model_options(model);
    return depends_on(options, WOLFE_OPTION_GAMMA) ? real_setting(options, WOLFE_OPTION_GAMMA)
                                                   : NAN;
}

static choice_text scale_used(const wolfe_model *model) {
    return choice_name(WOLFE_OPTION_SCALE,
                       integer_setting(wolfe_model_options(model), WOLFE_OPTION_SCALE));
}

static void write_members(json_writer *json, const training *job, const char *model_path) {
    const wolfe_model *model = job->model;
    json_string(json, "model", model_path);
    json_integer(json, "rows", file_rows(job->problem));
    json_integer(json, "columns", wolfe_model_columns(model));
    json_target(json, job->problem);
    json_classes(json, model);
    json_string(json, "scale", scale_used(model).text);
    json_real(json, "gamma", gamma_used(model));
    json_integer(json, "support_vectors", wolfe_model_support_count(model));
    json_real(json, "dual_objective", wolfe_model_dual_objective(model));
    json_real(json, "kkt_violation", wolfe_model_kkt_violation(model));
    json_boolean(json, "converged", wolfe_model_converged(model));
    json_string(json, "status", wolfe_status_string(job->status));
    json_integer(json, "iterations", wolfe_model_iterations(model));
    json_real(json, "train_seconds", job->seconds);
    json_string(json, "hint", job->hint);
}

static void print_classes(const wolfe_model *model) {
    const int64_t most_listed = 10, count = wolfe_model_class_count(model);
    const wolfe_schema *schema = wolfe_model_schema(model);
    printf("classes          %" PRId64, count);
    for (int64_t k = 0; schema && k < count && k <= most_listed; k++) {
        fputs(k == 0 ? ": " : ", ", stdout);
        print_text(stdout,
                   k < most_listed ? LABEL_TEXT(schema, wolfe_model_classes(model)[k]) : "...");
    }
    putchar('\n');
}

static void print_summary(const training *job) {
    const wolfe_model *model = job->model;
    printf("rows             %" PRId64 "\n", file_rows(job->problem));
    printf(wolfe_model_schema(model) ? "features         %" PRId64 "\n"
                                     : "columns          %" PRId64 "\n",
           wolfe_model_columns(model));
    print_target(stdout, (int)strlen("support vectors  "), job->problem);
    if (wolfe_model_class_count(model) > 0)
        print_classes(model);
    if (is_scaled(wolfe_model_options(model)))
        printf("scale            %s\n", scale_used(model).text);
    if (!isnan(gamma_used(model)))
        printf("gamma            %g\n", gamma_used(model));
    printf("support vectors  %" PRId64 "\n", wolfe_model_support_count(model));
    printf("dual objective   %.9g\n", wolfe_model_dual_objective(model));
    printf("KKT gap          %.3g (%s)\n", wolfe_model_kkt_violation(model),
           wolfe_model_converged(model) ? "converged" : "not converged");
    printf("seconds          %.3f\n", job->seconds);
    if (job->hint)
        printf("hint             %s\n", job->hint);
}

void report_training(json_writer *json, const arguments *given, const training *job) {
    if (json)
        write_members(json, job, given->operands[MODEL]);
    else
        print_summary(job);
}

exit_code training_outcome(const training *job) {
    fflush(stdout); /* so that a failure is the last line on a shared stream */
    return job->status == WOLFE_OK
               ? EXIT_OK
               : FAIL(EXIT_NOT_CONVERGED, "%s (the model was saved)", job->shortfall);
}

void release_training(training *job) {
    wolfe_witness_free(job->witness);
    wolfe_model_free(job->model);
    wolfe_model_free(job->start);
    wolfe_problem_free(job->problem);
}
