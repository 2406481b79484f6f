/* wolfe tune: scale, search a grid by cross-validation, then train and save the best model. */
#include "axis.h"
#include "cluster.h"
#include "paths.h"
#include "progress.h"
#include "score_table.h"
#include "settings.h"
#include "training.h"

typedef struct tuning {
    training final;
    wolfe_search *search;
    wolfe_status status;
    double seconds;
} tuning;

static exit_code check_axes(const arguments *given) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (was_given(given, AXES[axis]) && !depends_on(given->options, AXES[axis]))
            return FAIL(EXIT_USAGE, "this formulation and kernel have no %s to tune",
                        wolfe_option_name(AXES[axis]));
    return EXIT_OK;
}

/* Where tune's defaults differ from the library's. */
static exit_code set_defaults(const arguments *given) {
    if (!was_given(given, WOLFE_OPTION_SCALE))
        TRY_LIBRARY(wolfe_options_set_int(given->options, WOLFE_OPTION_SCALE, WOLFE_SCALE_AUTO));
    if (!was_given(given, WOLFE_OPTION_PROBABILITY) &&
        integer_setting(given->options, WOLFE_OPTION_METRIC) == WOLFE_LOG_LOSS)
        TRY_LIBRARY(wolfe_options_set_int(given->options, WOLFE_OPTION_PROBABILITY, 1));
    return EXIT_OK;
}

static exit_code search(const arguments *given, tuning *job) {
    progress watch;
    begin_progress(given, "searching", &watch);
    job->status = cluster_search(job->final.problem, given->options, &job->search);
    end_progress(given, &watch);
    job->seconds = watch.seconds;
    if (was_interrupted(job->status))
        return FAIL(EXIT_INTERRUPTED, "interrupted; %s was not written", given->operands[MODEL]);
    if (job->status < WOLFE_OK)
        return FAIL(EXIT_ERROR, "%s: %s", input_name(given->operands[DATA]), wolfe_last_error());
    if (wolfe_search_best(job->search) < 0)
        return FAIL(EXIT_ERROR, "the time limit came before any cell was finished");
    if (job->status == WOLFE_TIME_LIMIT && leads())
        complain("the time limit cut the search short; the best finished cell is used");
    TRY_LIBRARY(wolfe_search_apply(job->search, given->options));
    return EXIT_OK;
}

static void print_json(const arguments *given, const tuning *job) {
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    report_training(&json, given, &job->final);
    json_string(&json, "search_status", wolfe_status_string(job->status));
    json_real(&json, "search_seconds", job->seconds);
    write_search(&json, job->search);
    json_end_object(&json);
}

static exit_code tune(const arguments *given, tuning *job) {
    TRY(check_axes(given));
    TRY(set_defaults(given));
    if (given->plot)
        TRY(check_further_output(given, given->plot));
    TRY(prepare_training(given, &job->final));
    TRY(search(given, job));
    const bool in_text = leads() && !given->json && !given->quiet;
    if (in_text) { /* before the training, which may be long or be interrupted */
        print_search(job->search);
        printf("The search took %.3f seconds.\n\n", job->seconds);
        fflush(stdout);
    }
    TRY(train_and_save(given, &job->final));
    if (!leads())
        return EXIT_OK;
    if (given->plot)
        TRY_LIBRARY(wolfe_search_plot(job->search, given->plot));
    if (given->json)
        print_json(given, job);
    if (in_text)
        report_training(NULL, given, &job->final);
    return training_outcome(&job->final);
}

static exit_code run(const arguments *given) {
    tuning job = {0};
    const exit_code code = tune(given, &job);
    wolfe_search_free(job.search);
    release_training(&job.final);
    return code;
}

const command TUNE_COMMAND = {
    .name = "tune",
    .operands = "DATA MODEL",
    .least_operands = 2,
    .most_operands = 2,
    .option_groups = GROUPS_OF_FITTING | GROUP_MODEL_FORMAT | GROUP_SAVE_RANGES | GROUP_SEARCH,
    .summary = "scale, search for the best hyperparameters, train and save",
    .details =
        "Scales DATA, cross-validates a grid of cost, gamma, nu and epsilon, as far as they\n"
        "apply, then trains with the best cell and saves MODEL. A list sets an axis: 1,10,100.\n"
        "A range such as 2^-5:2^3 or 0.01:100 steps by its base, or else by 10, and\n"
        "FIRST:LAST:FACTOR by that factor. A single value fixes the axis.",
    .example = "wolfe tune --plot grid.svg train.txt tuned.model",
    .run = run,
};
