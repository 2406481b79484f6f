/* Setting a problem's rows beside a model. */
#include "theory/study.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/parallel.h"
#include "base/status.h"
#include "model/predict.h"
#include "model/predictor.h"
#include "train/classes.h"
#include "train/training_set.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Keeps the first difference that is found. */
#define NOTE_DIFFERENCE(rows, ...)                                                                 \
    do {                                                                                           \
        if (is_training_data(rows))                                                                \
            wolfe_format_text((rows)->difference, sizeof(rows)->difference, __VA_ARGS__);          \
    } while (0)

typedef struct named_class {
    double label;
    int32_t number;
} named_class;

static int compare_labels(const void *a, const void *b) {
    const double x = ((const named_class *)a)->label, y = ((const named_class *)b)->label;
    return (x > y) - (x < y);
}

static wolfe_options judging_options(const wolfe_model *model, const wolfe_options *given) {
    wolfe_options options = model->options;
    if (!given)
        return options;
    options.cost = given->cost;
    options.slack = given->slack;
    options.nu = given->nu;
    options.epsilon = given->epsilon;
    options.balanced = given->balanced;
    options.tolerance = given->tolerance;
    options.threads = given->threads;
    if (given->weighted_classes.count > 0)
        options.weighted_classes = given->weighted_classes;
    return options;
}

static wolfe_status check_problem(const study *rows, const wolfe_problem *problem) {
    const wolfe_options *options = &rows->options;
    TRY(wolfe_check_labels(problem, options));
    if (is_regression(options) && isinf(options->cost))
        return FAIL(WOLFE_ERROR_ARGUMENT, "regression needs a finite cost");
    wolfe_matrix shape = problem->matrix; /* without rows, prediction checks only the width */
    shape.rows = 0;
    return wolfe_model_predict(rows->model, &shape, PREDICT_LABELS, 1, NULL);
}

/* Whether training would have seen this row's label. */
static bool has_weight(const study *rows, const wolfe_problem *problem, int64_t row) {
    const class_weights *given = &rows->options.weighted_classes;
    for (int64_t k = 0; k < given->count; k++)
        if (given->labels[k] == problem->labels[row] && given->weights[k] == 0)
            return false;
    return sample_weight(problem, row) > 0;
}

static wolfe_status classify(study *rows, const wolfe_problem *problem) {
    const int32_t classes = (int32_t)rows->model->class_count;
    named_class *sorted = NEW(&rows->memory, named_class, classes);
    if (!sorted)
        return WOLFE_ERROR_MEMORY;
    for (int32_t k = 0; k < classes; k++)
        sorted[k] = (named_class){rows->model->classes[k], k};
    qsort(sorted, (size_t)classes, sizeof *sorted, compare_labels);
    for (int32_t i = 0; i < rows->count; i++) {
        const named_class *found = bsearch(&(named_class){.label = problem->labels[i]}, sorted,
                                           (size_t)classes, sizeof *sorted, compare_labels);
        rows->class_of[i] = found ? found->number : classes;
        if (!found && has_weight(rows, problem, i))
            NOTE_DIFFERENCE(rows, "row %d has the label %s, which the model lacks", i,
                            wolfe_label_text(problem->schema, problem->labels[i]).text);
    }
    return WOLFE_OK;
}

static void list_members(study *rows) {
    int64_t *fill = rows->class_start + 1; /* each class's start, until it has been filled */
    for (int64_t i = 0; i < rows->count; i++)
        fill[rows->class_of[i] + 1]++;
    for (int64_t k = 0; k < class_count_of(rows); k++)
        fill[k + 1] += fill[k];
    for (int32_t i = 0; i < rows->count; i++)
        rows->members[fill[rows->class_of[i]]++] = i;
}

/* Weighs the rows as training does, which counts a row of no class in class 0, with no weight. */
static wolfe_status weigh(study *rows, const wolfe_problem *problem) {
    const class_table classes = {rows->model->class_count, rows->model->classes,
                                 NEW(&rows->memory, int32_t, rows->count), problem->schema};
    if (!classes.class_of)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < rows->count; i++)
        classes.class_of[i] = rows->class_of[i] % class_count_of(rows);
    const double *weights = NULL;
    TRY(wolfe_weigh_rows(problem, &rows->options, &classes, &rows->memory, &weights));
    for (int64_t i = 0; i < rows->count; i++)
        rows->weights[i] = weights ? weights[i] : 1;
    return WOLFE_OK;
}

static void note_empty_classes(study *rows) {
    for (int64_t k = 0; k < class_count_of(rows); k++) {
        int64_t at = rows->class_start[k];
        while (at < rows->class_start[k + 1] && rows->weights[rows->members[at]] == 0)
            at++;
        if (at < rows->class_start[k + 1])
            continue;
        if (rows->model->class_count == 0)
            NOTE_DIFFERENCE(rows, "no row has any weight");
        else
            NOTE_DIFFERENCE(rows, "no row has the label %s%s",
                            wolfe_label_text(rows->model->schema, rows->model->classes[k]).text,
                            at > rows->class_start[k] ? " and any weight" : "");
    }
}

static void note_unmatched(study *rows, int64_t s) {
    const wolfe_model *model = rows->model;
    if (model->support_rows) {
        const int64_t row = model->support_rows[s];
        NOTE_DIFFERENCE(rows, "row %" PRId64 " was a support vector, and %s", row,
                        row >= rows->count                               ? "is missing"
                        : rows->class_of[row] != model->support_class[s] ? "had another label"
                                                                         : "had other features");
    } else if (model->class_count > 0) {
        NOTE_DIFFERENCE(
            rows, "no row with the label %s is left for support vector %" PRId64,
            wolfe_label_text(model->schema, model->classes[model->support_class[s]]).text, s);
    } else {
        NOTE_DIFFERENCE(rows, "no row is left for support vector %" PRId64, s);
    }
}

/* No row is farther from the mean than twice the greatest sqrt(K(x, x)). */
static double radius_of(const study *rows, const points *placed) {
    double magnitude = 0; /* K(x, x) / 2 */
    for (int64_t i = 0; i < rows->count; i++)
        magnitude = maximum(magnitude, rows->weights[i] > 0 ? placed->magnitude[i] : 0);
    return (rows->options.kernel == WOLFE_LINEAR ? 2 : 1) * sqrt(2 * magnitude);
}

/* Without a scaler, the model's frame leaves out the features that no support vector has. */
static wolfe_status find_radius(study *rows, const wolfe_problem *problem) {
    if (rows->options.scaling) {
        rows->radius = radius_of(rows, &rows->placed);
        return WOLFE_OK;
    }
    const class_table classes = {1, &(double){0}, rows->class_of, NULL};
    training_set set;
    const wolfe_status status =
        wolfe_training_set_prepare(problem, &rows->options, &classes, rows->threads, &set);
    if (status == WOLFE_OK)
        rows->radius = radius_of(rows, &set.placed);
    wolfe_arena_release(&set.memory);
    return status;
}

wolfe_status wolfe_study_open(const wolfe_model *model, const wolfe_problem *problem,
                              const wolfe_options *options, study *rows) {
    const int64_t count = problem->matrix.rows;
    *rows = (study){.model = model, .options = judging_options(model, options), .count = count};
    rows->threads = wolfe_thread_count(rows->options.threads);
    TRY(check_problem(rows, problem));

    arena *memory = &rows->memory;
    rows->class_start = NEW_ZEROS(memory, int64_t, class_count_of(rows) + 3);
    rows->class_of = NEW_ZEROS(memory, int32_t, count);
    rows->members = NEW(memory, int32_t, count);
    rows->weights = NEW(memory, double, count);
    rows->targets = is_regression(&rows->options) ? NEW(memory, double, count) : NULL;
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    if (rows->targets) {
        memcpy(rows->targets, problem->labels, (size_t)count * sizeof *rows->targets);
        rows->target_spread = wolfe_target_spread(problem);
    }
    TRY(wolfe_points_of_rows(&model->predictor->coordinates, &problem->matrix, 0, count,
                             rows->threads, memory, &rows->placed));
    if (model->class_count > 0)
        TRY(classify(rows, problem));
    list_members(rows);
    TRY(weigh(rows, problem));
    note_empty_classes(rows);
    TRY(wolfe_match_support(model, &problem->matrix, rows->class_of, memory, &rows->support));
    for (int64_t s = 0; s < model->support.rows; s++)
        if (rows->support.row[s] < 0)
            note_unmatched(rows, s);
    if (model->options.formulation == WOLFE_ONE_CLASS && is_training_data(rows))
        return find_radius(rows, problem);
    return WOLFE_OK;
}
