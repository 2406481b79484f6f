/* wolfe predict: one label for each row of a data file. */
#include "clock.h"
#include "command.h"
#include "interrupt.h"
#include "json.h"
#include "number.h"
#include "paths.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DATA, MODEL, OUTPUT };

typedef struct prediction {
    wolfe_model *model;
    wolfe_problem *problem;
    double *labels;
    int64_t rows;
    double seconds;
} prediction;

static exit_code compute(const arguments *given, prediction *job) {
    const wolfe_matrix *matrix = wolfe_problem_matrix(job->problem);
    job->rows = wolfe_matrix_rows(matrix);
    job->labels = calloc((size_t)job->rows + 1, sizeof *job->labels);
    if (!job->labels)
        return FAIL(EXIT_ERROR, "out of memory");
    const double start = seconds_now();
    if (wolfe_predict(job->model, matrix, given->options, job->labels, job->rows) != WOLFE_OK)
        return FAIL(EXIT_ERROR, "%s: %s", input_name(given->operands[DATA]), wolfe_last_error());
    job->seconds = seconds_now() - start;
    return EXIT_OK;
}

/* False if a write failed. */
static bool print_labels(const prediction *job, FILE *stream) {
    for (int64_t row = 0; row < job->rows; row++)
        if (fputs(format_number(job->labels[row]).text, stream) < 0 || fputc('\n', stream) < 0)
            return false;
    return true;
}

static exit_code save_labels(const prediction *job, const char *path) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    const bool printed = stream && print_labels(job, stream);
    const bool closed = stream && fclose(stream) == 0;
    exit_code code = EXIT_OK;
    defer_interrupts();
    if (!printed || !closed)
        code = FAIL(EXIT_ERROR, "out of memory");
    else if (wolfe_write_file(path, text, (int64_t)size) != WOLFE_OK)
        code = FAIL(EXIT_ERROR, "%s", wolfe_last_error());
    free(text);
    return code;
}

static bool has_labels(const prediction *job) {
    return wolfe_problem_labels(job->problem) && job->rows > 0;
}

static int64_t count_correct(const prediction *job) {
    const double *truth = wolfe_problem_labels(job->problem);
    int64_t correct = 0;
    for (int64_t row = 0; row < job->rows; row++)
        correct += job->labels[row] == truth[row];
    return correct;
}

static void print_json(const prediction *job) {
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_integer(&json, "rows", job->rows);
    if (has_labels(job)) {
        const int64_t correct = count_correct(job);
        json_integer(&json, "correct", correct);
        json_real(&json, "accuracy", (double)correct / (double)job->rows);
    }
    json_real(&json, "predict_seconds", job->seconds);
    json_end_object(&json);
}

static void print_accuracy(const prediction *job, FILE *stream) {
    const int64_t correct = count_correct(job);
    fprintf(stream, "accuracy %g%% (%" PRId64 " of %" PRId64 ")\n",
            100 * (double)correct / (double)job->rows, correct, job->rows);
}

static exit_code predict(const arguments *given, prediction *job) {
    const char *output = given->operands[OUTPUT];
    const bool to_stdout = !given->json && (!output || is_standard_output(output));
    const bool to_file = output && !to_stdout;
    if (to_file)
        TRY(check_output(given, OUTPUT));
    TRY_LIBRARY(wolfe_model_load(given->operands[MODEL], &job->model));
    TRY_LIBRARY(wolfe_problem_read(given->operands[DATA], &job->problem));
    TRY(compute(given, job));
    if (to_file)
        TRY(save_labels(job, output));
    if (to_stdout && (!print_labels(job, stdout) || fflush(stdout) != 0))
        return EXIT_ERROR; /* main reports errors on standard output */
    if (given->json)
        print_json(job);
    else if (has_labels(job) && !given->quiet)
        print_accuracy(job, to_stdout ? stderr : stdout);
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    prediction job = {0};
    const exit_code code = predict(given, &job);
    free(job.labels);
    wolfe_problem_free(job.problem);
    wolfe_model_free(job.model);
    return code;
}

const command PREDICT_COMMAND = {
    .name = "predict",
    .operands = "DATA MODEL [OUTPUT]",
    .least_operands = 2,
    .most_operands = 3,
    .option_groups = GROUP_COMPUTING | GROUP_REPORT,
    .summary = "predict a label for each row",
    .details =
        "Predicts a label for each row of DATA, and reports the accuracy if DATA has labels.\n"
        "The predictions go to OUTPUT, one a line; without OUTPUT and --json, to standard\n"
        "output. MODEL is in Wolfe's format or LIBSVM's.",
    .example = "wolfe predict test.txt my.model predictions.txt",
    .run = run,
};
