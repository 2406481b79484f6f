/* wolfe inspect: the geometry of a model, and of rows in relation to it. */
#include "hyperplane.h"
#include "judging.h"
#include "names.h"
#include "text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MODEL, DATA };
enum { DISTANCE, SLACK, ALPHA, SLACK_MULTIPLIER, MEASURE_COUNT };

typedef struct inspection {
    wolfe_model *model;
    wolfe_problem *problem;
    wolfe_geometry *geometry;
    json_writer *json; /* NULL for text */
    double *coefficients, *measures[MEASURE_COUNT];
    int64_t *rows;
    wolfe_role *roles;
    int label_width;
} inspection;

static const char *const ROLES[] = {"misclassified", "inside", "on",    "outside",
                                    "outlier",       "edge",   "inlier"};

static exit_code report_support(const inspection *job, int64_t machine) {
    const int64_t count = wolfe_model_support_count(job->model);
    const int64_t *rows = wolfe_model_support_rows(job->model);
    json_writer *json = job->json;
    TRY_LIBRARY(wolfe_model_coefficients(job->model, machine, job->coefficients, count));
    if (json)
        json_begin_array(json, "support_vectors");
    else
        printf("\n  %14s %10s %15s\n", "support vector", "row", "y alpha");
    for (int64_t s = 0; s < count; s++) {
        if (job->coefficients[s] == 0)
            continue;
        const double row = rows ? (double)rows[s] : NAN;
        if (json) {
            json_begin_object(json, NULL);
            json_integer(json, "index", s);
            json_real(json, "row", row);
            json_real(json, "coefficient", job->coefficients[s]);
            json_end_object(json);
        } else {
            printf("  %14" PRId64 " %10s %15.9g\n", s, rows ? format_number(row).text : "-",
                   job->coefficients[s]);
        }
    }
    if (json)
        json_end_array(json);
    return EXIT_OK;
}

static void report_row(const inspection *job, int64_t i) {
    static const char *const KEYS[] = {"distance", "slack", "alpha", "slack_multiplier"};
    const double *labels = wolfe_problem_labels(job->problem);
    const wolfe_schema *schema = wolfe_model_schema(job->model);
    const double label = labels ? labels[job->rows[i]] : NAN;
    json_writer *json = job->json;
    if (!json) {
        printf("  %10" PRId64 " ", job->rows[i]);
        print_padded(stdout, job->label_width, labels ? LABEL_TEXT(schema, label) : "-");
        for (int k = 0; k < MEASURE_COUNT; k++)
            isnan(job->measures[k][i]) ? printf(" %12s", "-")
                                       : printf(" %12.6g", job->measures[k][i]);
        printf("  %s\n", ROLES[job->roles[i]]);
        return;
    }
    json_begin_object(json, NULL);
    json_integer(json, "row", job->rows[i]);
    json_label(json, "label", schema, label);
    for (int k = 0; k < MEASURE_COUNT; k++)
        json_real(json, KEYS[k], job->measures[k][i]);
    json_string(json, "role", ROLES[job->roles[i]]);
    json_end_object(json);
}

static exit_code report_rows(const inspection *job, int64_t machine) {
    const int64_t count = wolfe_geometry_count(job->geometry, machine);
    TRY_LIBRARY(wolfe_geometry_measure(job->geometry, machine, job->rows, job->measures[DISTANCE],
                                       job->measures[SLACK], job->measures[ALPHA],
                                       job->measures[SLACK_MULTIPLIER], job->roles, count));
    if (job->json)
        json_begin_array(job->json, "rows");
    else
        printf("\n  %10s %*s %12s %12s %12s %12s  role\n", "row", job->label_width, "label",
               "distance", "slack", "alpha", "C - alpha");
    for (int64_t i = 0; i < count; i++)
        report_row(job, i);
    if (job->json)
        json_end_array(job->json);
    return EXIT_OK;
}

static exit_code report_machines(const inspection *job, const wolfe_options *options) {
    for (int64_t m = 0; m < wolfe_model_machine_count(job->model); m++) {
        if (job->json)
            json_begin_object(job->json, NULL);
        TRY(report_sides(job->json, job->model, m));
        TRY(report_plane(job->json, job->model, m, options));
        TRY(report_support(job, m));
        if (job->geometry)
            TRY(report_rows(job, m));
        if (job->json)
            json_end_object(job->json);
    }
    return EXIT_OK;
}

static exit_code make_room(inspection *job) {
    const size_t rows = (size_t)wolfe_matrix_rows(wolfe_problem_matrix(job->problem)) + 1;
    job->coefficients = calloc((size_t)wolfe_model_support_count(job->model) + 1, sizeof(double));
    job->rows = calloc(rows, sizeof *job->rows);
    job->roles = calloc(rows, sizeof *job->roles);
    bool enough = job->coefficients && job->rows && job->roles;
    for (int k = 0; k < MEASURE_COUNT; k++) {
        job->measures[k] = calloc(rows, sizeof(double));
        enough = enough && job->measures[k];
    }
    return enough ? EXIT_OK : FAIL(EXIT_ERROR, "out of memory");
}

static exit_code inspect(const arguments *given, inspection *job) {
    TRY_LIBRARY(wolfe_model_load(given->operands[MODEL], &job->model));
    if (given->operands[DATA]) {
        TRY(adopt_model_options(given, job->model));
        TRY(load_problem(given, given->operands[DATA], job->model, NULL, &job->problem));
        TRY_ON_DATA(given->operands[DATA], wolfe_geometry_create(job->model, job->problem,
                                                                 given->options, &job->geometry));
    } else {
        TRY(refuse_reader_options());
    }
    TRY(make_room(job));
    const wolfe_schema *schema = wolfe_model_schema(job->model);
    job->label_width = widest_label(schema, wolfe_model_classes(job->model),
                                    wolfe_model_class_count(job->model), 10);
    if (!job->json)
        return given->quiet ? EXIT_OK : report_machines(job, given->options);
    json_begin_object(job->json, NULL);
    json_integer(job->json, "columns", wolfe_model_columns(job->model));
    json_classes(job->json, job->model);
    if (schema) {
        json_string(job->json, "target", wolfe_schema_target(schema));
        json_features(job->json, schema);
    }
    json_begin_array(job->json, "machines");
    TRY(report_machines(job, given->options));
    json_end_array(job->json);
    json_end_object(job->json);
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    if (given->hyperplane)
        return inspect_hyperplane(given);
    json_writer json = {.stream = stdout};
    inspection job = {.json = given->json ? &json : NULL};
    const exit_code code = inspect(given, &job);
    for (int k = 0; k < MEASURE_COUNT; k++)
        free(job.measures[k]);
    free(job.coefficients);
    free(job.rows);
    free(job.roles);
    wolfe_geometry_free(job.geometry);
    wolfe_problem_free(job.problem);
    wolfe_model_free(job.model);
    return code;
}

const command INSPECT_COMMAND = {
    .name = "inspect",
    .operands = "MODEL [DATA]",
    .least_operands = 1,
    .most_operands = 2,
    .option_groups = GROUP_OBJECTIVE | GROUP_COMPUTING | GROUPS_OF_TRAINING_DATA |
                     GROUP_HYPERPLANE | GROUP_REPORT,
    .summary = "print a model's w, b, margin and support vectors",
    .details = "Prints w, b, the margin and the support vectors for each machine and, given\n"
               "DATA, each row's distance, slack, multipliers and role. Rows count from 0.\n"
               "The options that it is judged by are the model's unless they are given.\n"
               "With --hyperplane in place of MODEL, judges that plane on DATA.",
    .example = "wolfe inspect my.model train.txt",
    .run = run,
};
