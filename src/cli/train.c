/* wolfe train: from a data file to a saved model. */
#include "clock.h"
#include "command.h"
#include "interrupt.h"
#include "json.h"
#include "number.h"
#include "paths.h"
#include "witness.h"

#include <inttypes.h>
#include <math.h>

enum { DATA, MODEL };

typedef struct training {
    wolfe_problem *problem;
    wolfe_model *model;
    wolfe_witness *witness;
    wolfe_status status;
    double seconds;
    char shortfall[1024]; /* why it did not converge */
} training;

/* Saving would refuse such a label too, but only after the training. */
static exit_code check_libsvm_labels(const wolfe_problem *problem, const char *path) {
    const double *labels = wolfe_problem_labels(problem);
    const int64_t rows = labels ? wolfe_matrix_rows(wolfe_problem_matrix(problem)) : 0;
    for (int64_t row = 0; row < rows; row++)
        if (labels[row] != floor(labels[row]) || labels[row] < INT32_MIN || labels[row] > INT32_MAX)
            return FAIL(EXIT_ERROR,
                        "%s: the label %s is not a 32-bit integer, as --format libsvm needs; "
                        "the native format holds any label",
                        input_name(path), format_number(labels[row]).text);
    return EXIT_OK;
}

static int stop_if_interrupted(double done, void *user) {
    (void)done, (void)user;
    return interrupted();
}

static exit_code fit(const arguments *given, training *job) {
    TRY_LIBRARY(wolfe_options_set_progress(given->options, stop_if_interrupted, NULL));
    defer_interrupts();
    const double start = seconds_now();
    job->status = wolfe_train_or_witness(job->problem, given->options, &job->witness, &job->model);
    job->seconds = seconds_now() - start;
    if (interrupted())
        return FAIL(EXIT_INTERRUPTED, "interrupted; %s was not written", given->operands[MODEL]);
    if (job->status < WOLFE_OK)
        complain("%s: %s", input_name(given->operands[DATA]), wolfe_last_error());
    if (job->witness)
        print_witness(job->witness, job->problem, given);
    if (job->status < WOLFE_OK)
        return job->witness ? EXIT_NOT_SEPARABLE : EXIT_ERROR;
    if (job->status != WOLFE_OK)
        snprintf(job->shortfall, sizeof job->shortfall, "%s", wolfe_last_error());
    return EXIT_OK;
}

/* NaN for the linear kernel, which has none. */
static double gamma_used(const wolfe_model *model) {
    int64_t kernel = WOLFE_LINEAR;
    double gamma = NAN;
    wolfe_options_get_int(wolfe_model_options(model), WOLFE_OPTION_KERNEL, &kernel);
    if (kernel != WOLFE_LINEAR)
        wolfe_options_get_real(wolfe_model_options(model), WOLFE_OPTION_GAMMA, &gamma);
    return gamma;
}

static void print_json(const training *job, const char *model_path) {
    const wolfe_model *model = job->model;
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_string(&json, "model", model_path);
    json_integer(&json, "rows", wolfe_matrix_rows(wolfe_problem_matrix(job->problem)));
    json_integer(&json, "columns", wolfe_model_columns(model));
    json_reals(&json, "classes", wolfe_model_classes(model), wolfe_model_class_count(model));
    json_real(&json, "gamma", gamma_used(model));
    json_integer(&json, "support_vectors", wolfe_model_support_count(model));
    json_real(&json, "dual_objective", wolfe_model_dual_objective(model));
    json_real(&json, "kkt_violation", wolfe_model_kkt_violation(model));
    json_boolean(&json, "converged", wolfe_model_converged(model));
    json_string(&json, "status", wolfe_status_string(job->status));
    json_integer(&json, "iterations", wolfe_model_iterations(model));
    json_real(&json, "train_seconds", job->seconds);
    json_end_object(&json);
}

static void print_summary(const training *job) {
    const wolfe_model *model = job->model;
    printf("rows             %" PRId64 "\n", wolfe_matrix_rows(wolfe_problem_matrix(job->problem)));
    printf("columns          %" PRId64 "\n", wolfe_model_columns(model));
    printf("classes          %" PRId64 "\n", wolfe_model_class_count(model));
    if (!isnan(gamma_used(model)))
        printf("gamma            %g\n", gamma_used(model));
    printf("support vectors  %" PRId64 "\n", wolfe_model_support_count(model));
    printf("dual objective   %.9g\n", wolfe_model_dual_objective(model));
    printf("KKT gap          %.3g (%s)\n", wolfe_model_kkt_violation(model),
           wolfe_model_converged(model) ? "converged" : "not converged");
    printf("seconds          %.3f\n", job->seconds);
}

static exit_code train(const arguments *given, training *job) {
    TRY(check_output(given, MODEL));
    TRY_LIBRARY(wolfe_problem_read(given->operands[DATA], &job->problem));
    if (given->format == WOLFE_FORMAT_LIBSVM)
        TRY(check_libsvm_labels(job->problem, given->operands[DATA]));
    TRY(fit(given, job));
    TRY_LIBRARY(wolfe_model_save(job->model, given->operands[MODEL], given->format));
    if (given->json)
        print_json(job, given->operands[MODEL]);
    else if (!given->quiet)
        print_summary(job);
    if (job->status != WOLFE_OK)
        return FAIL(EXIT_NOT_CONVERGED, "%s (the model was saved)", job->shortfall);
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    training job = {0};
    const exit_code code = train(given, &job);
    wolfe_witness_free(job.witness);
    wolfe_model_free(job.model);
    wolfe_problem_free(job.problem);
    return code;
}

const command TRAIN_COMMAND = {
    .name = "train",
    .operands = "DATA MODEL",
    .least_operands = 2,
    .most_operands = 2,
    .option_groups = GROUP_TRAINING | GROUP_COMPUTING | GROUP_MODEL_FORMAT | GROUP_REPORT,
    .summary = "train a model and save it",
    .details = "Trains a classifier on DATA and saves it as MODEL.\n"
               "DATA is LIBSVM text, plain or gzipped; \"-\" is standard input.",
    .example = "wolfe train --cost 10 --gamma 0.5 train.txt my.model",
    .run = run,
};
