/* wolfe validate: cross-validation's scores, and its out-of-fold predictions. */
#include "cluster.h"
#include "inputs.h"
#include "json.h"
#include "paths.h"
#include "predictions.h"
#include "progress.h"
#include "settings.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { DATA, OUTPUT };

typedef struct validating {
    wolfe_problem *problem;
    csv_style style;
    wolfe_validation *validation;
    wolfe_status status;
    double seconds;
    const char *hint;
} validating;

static exit_code check_request(const arguments *given) {
    const bool probability = integer_setting(given->options, WOLFE_OPTION_PROBABILITY);
    if (given->scores && !given->operands[OUTPUT])
        return FAIL(EXIT_USAGE, "--scores needs an OUTPUT");
    if (is_regression(given->options) && (given->scores || probability))
        return FAIL(EXIT_USAGE, "cross-validated regression has no %s",
                    given->scores ? "--scores" : "probabilities");
    return EXIT_OK;
}

static exit_code compute(const arguments *given, validating *job) {
    progress watch;
    begin_progress(given, "validating", &watch);
    job->status = cluster_validate(job->problem, given->options, &job->validation);
    end_progress(given, &watch);
    job->seconds = watch.seconds;
    if (was_interrupted(job->status))
        return FAIL(EXIT_INTERRUPTED, "interrupted; nothing was written");
    if (job->status < WOLFE_OK || job->status == WOLFE_TIME_LIMIT)
        return FAIL(EXIT_ERROR, "%s: %s", input_name(given->operands[DATA]), wolfe_last_error());
    if (given->json || !given->quiet)
        TRY_LIBRARY(cluster_hint(job->problem, given->options, &job->hint));
    return EXIT_OK;
}

static predictions out_of_fold(const arguments *given, const validating *job) {
    const wolfe_validation *validation = job->validation;
    predictions made = {.rows = file_rows(job->problem),
                        .labels = wolfe_validation_predictions(validation),
                        .schema = wolfe_problem_schema(job->problem),
                        .style = job->style};
    made.details = given->scores ? wolfe_validation_class_scores(validation)
                                 : wolfe_validation_probabilities(validation);
    if (made.details) {
        made.kind = given->scores ? DETAIL_SCORES : DETAIL_PROBABILITIES;
        made.classes = wolfe_validation_classes(validation);
        made.width = made.classes ? wolfe_validation_class_count(validation) : 1;
    }
    return made;
}

static void print_json(const validating *job) {
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_integer(&json, "rows", file_rows(job->problem));
    json_target(&json, job->problem);
    for (wolfe_metric metric = WOLFE_ACCURACY; metric <= WOLFE_R2; metric++) {
        choice_text key = choice_name(WOLFE_OPTION_METRIC, metric);
        for (char *dash = strchr(key.text, '-'); dash; dash = strchr(dash, '-'))
            *dash = '_';
        if (!isnan(wolfe_validation_score(job->validation, metric)))
            json_real(&json, key.text, wolfe_validation_score(job->validation, metric));
    }
    json_boolean(&json, "converged", job->status == WOLFE_OK);
    json_string(&json, "status", wolfe_status_string(job->status));
    json_real(&json, "validate_seconds", job->seconds);
    json_string(&json, "hint", job->hint);
    json_end_object(&json);
}

static void print_report(const validating *job, FILE *stream) {
    fprintf(stream, "%-19s%" PRId64 "\n", "rows", file_rows(job->problem));
    print_target(stream, 19, job->problem);
    for (wolfe_metric metric = WOLFE_ACCURACY; metric <= WOLFE_R2; metric++)
        if (!isnan(wolfe_validation_score(job->validation, metric)))
            fprintf(stream, "%-19s%g\n", choice_name(WOLFE_OPTION_METRIC, metric).text,
                    wolfe_validation_score(job->validation, metric));
    fprintf(stream, "%-19s%.3f\n", "seconds", job->seconds);
    if (job->hint)
        fprintf(stream, "%-19s%s\n", "hint", job->hint);
}

static exit_code validate(const arguments *given, validating *job) {
    const char *output = given->operands[OUTPUT];
    const bool to_stdout = output && !given->json && is_standard_output(output);
    TRY(check_request(given));
    if (output && !to_stdout)
        TRY(check_output(given, OUTPUT));
    TRY(load_problem(given, given->operands[DATA], NULL, &job->style, &job->problem));
    if (!wolfe_problem_labels(job->problem))
        return FAIL(EXIT_ERROR, "%s: cross-validation needs labels to score against%s",
                    input_name(given->operands[DATA]),
                    job->style.separator ? "; --target names their column" : "");
    TRY(compute(given, job));
    if (!leads())
        return EXIT_OK;
    if (output) {
        const predictions made = out_of_fold(given, job);
        TRY(write_predictions(&made, NULL, NULL, to_stdout ? NULL : output));
    }
    if (given->json)
        print_json(job);
    else if (!given->quiet)
        print_report(job, to_stdout ? stderr : stdout);
    if (job->status != WOLFE_OK)
        return FAIL(EXIT_NOT_CONVERGED, "a fold did not converge: %s",
                    wolfe_status_string(job->status));
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    validating job = {0};
    const exit_code code = validate(given, &job);
    wolfe_validation_free(job.validation);
    wolfe_problem_free(job.problem);
    return code;
}

const command VALIDATE_COMMAND = {
    .name = "validate",
    .operands = "DATA [OUTPUT]",
    .least_operands = 1,
    .most_operands = 2,
    .option_groups = GROUPS_OF_FITTING | GROUP_SCORES,
    .summary = "estimate how well a model will predict, by cross-validation",
    .details =
        "Trains without each fold of DATA in turn and predicts that fold, then prints every\n"
        "metric that applies. OUTPUT gets the predictions in row order, as by `wolfe predict`.",
    .example = "wolfe validate --cost 10 --scale standard train.txt",
    .run = run,
};
