/* wolfe predict: a prediction for each row of a data file, and how good they are. */
#include "clock.h"
#include "json.h"
#include "paths.h"
#include "predictions.h"
#include "settings.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { DATA, MODEL, OUTPUT };

typedef struct prediction {
    wolfe_model *model;
    wolfe_problem *problem;
    double *labels, *details;
    predictions made;
    double laplace_scale; /* NaN unless it was asked for */
    double seconds;
} prediction;

typedef struct errors {
    int64_t correct;
    double mse, mae, r2;
} errors;

static exit_code choose_details(const arguments *given, prediction *job) {
    const wolfe_model *model = job->model;
    const wolfe_options *own = wolfe_model_options(model);
    const int64_t classes = wolfe_model_class_count(model);
    const double *labels = classes > 0 ? wolfe_model_classes(model) : NULL;
    if (given->values) {
        job->made = (predictions){.kind = DETAIL_VALUES, .width = wolfe_model_machine_count(model)};
    } else if (given->scores) {
        if (classes == 0)
            return FAIL(EXIT_ERROR, "%s is not a classifier, so it has no --scores; try --values",
                        given->operands[MODEL]);
        job->made = (predictions){.kind = DETAIL_SCORES, .width = classes, .classes = labels};
    } else if (integer_setting(given->options, WOLFE_OPTION_PROBABILITY)) {
        if (!integer_setting(own, WOLFE_OPTION_PROBABILITY))
            return FAIL(EXIT_ERROR, "%s has no probabilities; train it with -b 1",
                        given->operands[MODEL]);
        if (is_regression(own))
            job->laplace_scale = wolfe_model_laplace_scale(model);
        else
            job->made = (predictions){
                .kind = DETAIL_PROBABILITIES, .width = classes ? classes : 1, .classes = labels};
    }
    return EXIT_OK;
}

static exit_code compute(const arguments *given, prediction *job) {
    static wolfe_status (*const FIND[])(const wolfe_model *, const wolfe_matrix *,
                                        const wolfe_options *, double *, int64_t) = {
        [DETAIL_VALUES] = wolfe_decision_values,
        [DETAIL_SCORES] = wolfe_class_scores,
        [DETAIL_PROBABILITIES] = wolfe_probabilities,
    };
    const wolfe_matrix *matrix = wolfe_problem_matrix(job->problem);
    predictions *made = &job->made;
    made->rows = wolfe_matrix_rows(matrix);
    const int64_t count = made->rows * made->width;
    made->labels = job->labels = calloc((size_t)made->rows + 1, sizeof *job->labels);
    made->details = job->details = calloc((size_t)count + 1, sizeof *job->details);
    if (!job->labels || !job->details)
        return FAIL(EXIT_ERROR, "out of memory");
    const char *data = given->operands[DATA];
    const double start = seconds_now();
    if (made->kind != DETAIL_PROBABILITIES || !made->classes)
        TRY_ON_DATA(data,
                    wolfe_predict(job->model, matrix, given->options, job->labels, made->rows));
    if (made->kind != DETAIL_NONE)
        TRY_ON_DATA(data,
                    FIND[made->kind](job->model, matrix, given->options, job->details, count));
    job->seconds = seconds_now() - start;
    return EXIT_OK;
}

static errors measure_errors(const prediction *job) {
    const double *truth = wolfe_problem_labels(job->problem), rows = (double)job->made.rows;
    const bool one_class = is_one_class(wolfe_model_options(job->model));
    errors found = {0};
    double mean = 0, variance = 0;
    for (int64_t row = 0; row < job->made.rows; row++) {
        const double predicted = predicted_label(&job->made, row), deviation = truth[row] - mean;
        found.correct += one_class ? (predicted > 0) == (truth[row] > 0) : predicted == truth[row];
        found.mse += (predicted - truth[row]) * (predicted - truth[row]) / rows;
        found.mae += fabs(predicted - truth[row]) / rows;
        mean += deviation / (double)(row + 1);
        variance += deviation * (truth[row] - mean) / rows;
    }
    found.r2 = variance > 0 ? 1 - found.mse / variance : NAN;
    return found;
}

static bool has_labels(const prediction *job) {
    return wolfe_problem_labels(job->problem) && job->made.rows > 0;
}

static void print_json(const prediction *job) {
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_integer(&json, "rows", job->made.rows);
    if (has_labels(job)) {
        const errors found = measure_errors(job);
        if (is_regression(wolfe_model_options(job->model))) {
            json_real(&json, "mse", found.mse);
            json_real(&json, "mae", found.mae);
            json_real(&json, "r2", found.r2);
        } else {
            json_integer(&json, "correct", found.correct);
            json_real(&json, "accuracy", (double)found.correct / (double)job->made.rows);
        }
    }
    if (!isnan(job->laplace_scale))
        json_real(&json, "laplace_scale", job->laplace_scale);
    json_real(&json, "predict_seconds", job->seconds);
    json_end_object(&json);
}

static void print_report(const prediction *job, FILE *stream) {
    if (!isnan(job->laplace_scale))
        fprintf(stream, "errors follow a Laplace distribution of scale %g\n", job->laplace_scale);
    if (!has_labels(job))
        return;
    const errors found = measure_errors(job);
    if (is_regression(wolfe_model_options(job->model)))
        fprintf(stream, "MSE %g, MAE %g, R2 %g\n", found.mse, found.mae, found.r2);
    else
        fprintf(stream, "accuracy %g%% (%" PRId64 " of %" PRId64 ")\n",
                100 * (double)found.correct / (double)job->made.rows, found.correct,
                job->made.rows);
}

static exit_code predict(const arguments *given, prediction *job) {
    const char *output = given->operands[OUTPUT];
    const bool to_stdout = !given->json && (!output || is_standard_output(output));
    const bool to_file = output && !to_stdout;
    if (given->values + given->scores + integer_setting(given->options, WOLFE_OPTION_PROBABILITY) >
        1)
        return FAIL(EXIT_USAGE, "give only one of --probability, --values and --scores");
    if ((given->values || given->scores) && given->json && !output)
        return FAIL(EXIT_USAGE, "with --json, --values and --scores need an OUTPUT");
    if (to_file)
        TRY(check_output(given, OUTPUT));
    TRY_LIBRARY(wolfe_model_load(given->operands[MODEL], &job->model));
    TRY(choose_details(given, job));
    TRY_LIBRARY(wolfe_problem_read(given->operands[DATA], &job->problem));
    TRY(compute(given, job));
    if (to_file || to_stdout)
        TRY(write_predictions(&job->made, to_file ? output : NULL));
    if (given->json)
        print_json(job);
    else if (!given->quiet)
        print_report(job, to_stdout ? stderr : stdout);
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    prediction job = {.laplace_scale = NAN};
    const exit_code code = predict(given, &job);
    free(job.labels);
    free(job.details);
    wolfe_problem_free(job.problem);
    wolfe_model_free(job.model);
    return code;
}

const command PREDICT_COMMAND = {
    .name = "predict",
    .operands = "DATA MODEL [OUTPUT]",
    .least_operands = 2,
    .most_operands = 3,
    .option_groups =
        GROUP_COMPUTING | GROUP_PROBABILITY | GROUP_SCORES | GROUP_VALUES | GROUP_REPORT,
    .summary = "predict a label for each row",
    .details =
        "Predicts a label for each row of DATA and, if DATA has labels, reports the accuracy or\n"
        "the errors. The predictions go to OUTPUT, one a line; without OUTPUT and --json, to\n"
        "standard output. MODEL is in Wolfe's format or LIBSVM's.",
    .example = "wolfe predict test.txt my.model predictions.txt",
    .run = run,
};
