/* wolfe predict: a prediction for each row of a data file, and how good they are. */
#include "clock.h"
#include "paths.h"
#include "predictions.h"
#include "reading.h"
#include "settings.h"
#include "tally.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { DATA, MODEL, OUTPUT };

typedef struct prediction {
    const arguments *given;
    wolfe_model *model;
    wolfe_reader *reader;
    int64_t batch_rows, rows; /* the most at a time, and all so far */
    double *labels, *details; /* of one batch */
    predictions made;
    tally sums;
    double laplace_scale; /* NaN unless it was asked for */
    double seconds;
} prediction;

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

/* Enough to keep many threads busy, unless their details would take much memory. */
static int64_t choose_batch_rows(int64_t details_per_row) {
    const int64_t most_rows = 49152, fitting = 1 + (1 << 20) / (details_per_row + 1);
    return fitting < most_rows ? fitting : most_rows;
}

static exit_code prepare(const arguments *given, prediction *job) {
    TRY_LIBRARY(wolfe_model_load(given->operands[MODEL], &job->model));
    TRY(choose_details(given, job));
    predictions *made = &job->made;
    made->model = job->model;
    made->schema = wolfe_model_class_count(job->model) ? wolfe_model_schema(job->model) : NULL;
    job->batch_rows = choose_batch_rows(made->width);
    made->labels = job->labels = calloc((size_t)job->batch_rows, sizeof *job->labels);
    made->details = job->details =
        calloc((size_t)(job->batch_rows * made->width) + 1, sizeof *job->details);
    if (!job->labels || !job->details)
        return FAIL(EXIT_ERROR, "out of memory");
    TRY(begin_tally(job->model, &job->sums));
    return open_data(given, given->operands[DATA], job->model, &job->reader);
}

static wolfe_status compute(prediction *job, const wolfe_matrix *matrix) {
    static wolfe_status (*const FIND[])(const wolfe_model *, const wolfe_matrix *,
                                        const wolfe_options *, double *, int64_t) = {
        [DETAIL_VALUES] = wolfe_decision_values,
        [DETAIL_SCORES] = wolfe_class_scores,
        [DETAIL_PROBABILITIES] = wolfe_probabilities,
    };
    const predictions *made = &job->made;
    const wolfe_options *options = job->given->options;
    const double start = seconds_now();
    wolfe_status status = WOLFE_OK;
    if (made->kind != DETAIL_PROBABILITIES || !made->classes)
        status = wolfe_predict(job->model, matrix, options, job->labels, job->batch_rows);
    if (made->kind != DETAIL_NONE && status == WOLFE_OK)
        status = FIND[made->kind](job->model, matrix, options, job->details,
                                  job->batch_rows * made->width);
    job->seconds += seconds_now() - start;
    return status;
}

static exit_code predict_batch(prediction *job, const wolfe_problem *batch) {
    const char *data = input_name(job->given->operands[DATA]);
    if (compute(job, wolfe_problem_matrix(batch)) != WOLFE_OK)
        return job->rows == 0 ? FAIL(EXIT_ERROR, "%s: %s", data, wolfe_last_error())
                              : FAIL(EXIT_ERROR, "%s: counting from row %" PRId64 ": %s", data,
                                     job->rows, wolfe_last_error());
    job->made.rows = row_count(batch);
    job->rows += job->made.rows;
    const double *labels = wolfe_problem_labels(batch);
    for (int64_t row = 0; row < job->made.rows; row++)
        add_to_tally(&job->sums, labels ? labels[row] : NAN, predicted_label(&job->made, row));
    return EXIT_OK;
}

/* A batch_source. */
static exit_code next_batch(void *user) {
    prediction *job = user;
    wolfe_problem *batch = NULL;
    job->made.rows = 0;
    if (wolfe_reader_next(job->reader, job->batch_rows, &batch) != WOLFE_OK)
        return FAIL(EXIT_ERROR, "%s", wolfe_last_error());
    const exit_code code = batch ? predict_batch(job, batch) : EXIT_OK;
    wolfe_problem_free(batch);
    return code;
}

static void print_json(const prediction *job) {
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_integer(&json, "rows", job->rows);
    json_tally(&json, &job->sums);
    if (!isnan(job->laplace_scale))
        json_real(&json, "laplace_scale", job->laplace_scale);
    json_real(&json, "predict_seconds", job->seconds);
    json_end_object(&json);
}

static void print_report(const prediction *job, FILE *stream) {
    if (!isnan(job->laplace_scale))
        fprintf(stream, "errors follow a Laplace distribution of scale %g\n", job->laplace_scale);
    print_tally(stream, &job->sums);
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
    TRY(prepare(given, job));
    TRY(next_batch(job));
    job->made.style = style_found(job->reader);
    if (to_file || to_stdout)
        TRY(write_predictions(&job->made, next_batch, job, to_file ? output : NULL));
    while (job->made.rows > 0)
        TRY(next_batch(job));
    print_notes(job->reader);
    if (given->json)
        print_json(job);
    else if (!given->quiet)
        print_report(job, to_stdout ? stderr : stdout);
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    prediction job = {.given = given, .laplace_scale = NAN};
    const exit_code code = predict(given, &job);
    free(job.labels);
    free(job.details);
    release_tally(&job.sums);
    wolfe_reader_free(job.reader);
    wolfe_model_free(job.model);
    return code;
}

const command PREDICT_COMMAND = {
    .name = "predict",
    .operands = "DATA MODEL [OUTPUT]",
    .least_operands = 2,
    .most_operands = 3,
    .option_groups = GROUP_DATA | GROUP_COMPUTING | GROUP_PROBABILITY | GROUP_SCORES |
                     GROUP_VALUES | GROUP_REPORT,
    .summary = "predict a label for each row",
    .details =
        "Predicts a label for each row of DATA and, if DATA has labels, reports the accuracy and "
        "a\n"
        "confusion matrix, or the errors. A table's columns are matched to MODEL's by name.\n"
        "The predictions go to OUTPUT, a line for each row and as CSV for a table; without OUTPUT\n"
        "and --json, to standard output. MODEL is in Wolfe's format or LIBSVM's.",
    .example = "wolfe predict test.txt my.model predictions.txt",
    .run = run,
};
