/* Setting labelled rows beside a model. */
#include "theory/study.h"

#include "base/number.h"
#include "base/parallel.h"
#include "model/predict.h"
#include "model/predictor.h"
#include "theory/formulation.h"
#include "theory/match.h"

#include <math.h>
#include <stdlib.h>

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

static int compare_row_numbers(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* A row whose label the model lacks gets the class number after its last. */
static void classify(study *rows, const wolfe_problem *problem, named_class *sorted,
                     int32_t *class_of) {
    const int32_t classes = (int32_t)rows->model->class_count;
    for (int32_t k = 0; k < classes; k++)
        sorted[k] = (named_class){rows->model->classes[k], k};
    qsort(sorted, (size_t)classes, sizeof *sorted, compare_labels);
    for (int32_t i = 0; i < problem->matrix.rows; i++) {
        const named_class *found = bsearch(&(named_class){.label = problem->labels[i]}, sorted,
                                           (size_t)classes, sizeof *sorted, compare_labels);
        class_of[i] = found ? found->number : classes;
        if (!found)
            NOTE_DIFFERENCE(rows, "row %d has the label %.15g, which the model lacks", i,
                            problem->labels[i]);
    }
}

static void list_members(study *rows, const int32_t *class_of, int64_t count) {
    int64_t *fill = rows->class_start + 1; /* each class's start, until it has been filled */
    for (int64_t i = 0; i < count; i++)
        fill[class_of[i] + 1]++;
    for (int64_t k = 0; k < rows->model->class_count; k++) {
        if (fill[k + 1] == 0)
            NOTE_DIFFERENCE(rows, "no row has the label %.15g", rows->model->classes[k]);
        fill[k + 1] += fill[k];
    }
    for (int32_t i = 0; i < count; i++)
        rows->members[fill[class_of[i]]++] = i;
}

static void note_unmatched(study *rows, int64_t s, const int32_t *class_of, int64_t count) {
    const wolfe_model *model = rows->model;
    if (!model->support_rows) {
        NOTE_DIFFERENCE(rows, "no row with the label %.15g is left for support vector %" PRId64,
                        model->classes[model->support_class[s]], s);
        return;
    }
    const int64_t row = model->support_rows[s];
    NOTE_DIFFERENCE(rows, "row %" PRId64 " was a support vector, and %s", row,
                    row >= count                               ? "is missing"
                    : class_of[row] != model->support_class[s] ? "had another label"
                                                               : "had other features");
}

wolfe_status wolfe_study_open(const wolfe_model *model, const wolfe_problem *problem,
                              const wolfe_options *options, study *rows) {
    *rows = (study){.model = model, .options = options ? *options : model->options};
    rows->threads = wolfe_thread_count(rows->options.threads);
    TRY(require_c_svc(problem, &model->options));
    if (is_one_vs_rest(model))
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "this is only for one-vs-one models");
    const int64_t count = problem->matrix.rows;
    wolfe_matrix shape = problem->matrix; /* without rows, prediction checks only the width */
    shape.rows = 0;
    TRY(wolfe_model_predict(model, &shape, PREDICT_LABELS, 1, NULL));

    arena *memory = &rows->memory;
    rows->class_start = NEW_ZEROS(memory, int64_t, model->class_count + 3);
    rows->members = NEW(memory, int32_t, count);
    rows->support_row = NEW(memory, int32_t, model->support.rows);
    named_class *sorted = NEW(memory, named_class, model->class_count);
    int32_t *class_of = NEW(memory, int32_t, count);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_points_of_rows(&model->predictor->coordinates, &problem->matrix, 0, count,
                             rows->threads, memory, &rows->placed));
    classify(rows, problem, sorted, class_of);
    list_members(rows, class_of, count);
    TRY(wolfe_match_support(model, &problem->matrix, class_of, rows->support_row));
    for (int64_t s = 0; s < model->support.rows; s++)
        if (rows->support_row[s] < 0)
            note_unmatched(rows, s, class_of, count);
    return WOLFE_OK;
}

int64_t wolfe_machine_size(const study *rows, int64_t machine_index) {
    const machine *pair = &rows->model->machines[machine_index];
    const int64_t *start = rows->class_start;
    return start[pair->negative + 1] - start[pair->negative] + start[pair->positive + 1] -
           start[pair->positive];
}

/* Merges the rows of the machine's two classes. */
static void list_variables(const study *rows, const machine *pair, const machine_view *view) {
    const int64_t *start = rows->class_start;
    int64_t negative = start[pair->negative], positive = start[pair->positive];
    for (int64_t i = 0; i < view->count; i++) {
        const bool is_positive = negative == start[pair->negative + 1] ||
                                 (positive < start[pair->positive + 1] &&
                                  rows->members[positive] < rows->members[negative]);
        view->row[i] = rows->members[is_positive ? positive++ : negative++];
        view->terms[i] = terms_of(&rows->options, view->count, is_positive);
        view->beta[i] = is_training_data(rows) ? 0 : NAN;
    }
}

wolfe_status wolfe_view_machine(const study *rows, expander *worker, int64_t machine_index,
                                arena *owner, machine_view *view) {
    const machine *pair = &rows->model->machines[machine_index];
    const int64_t count = wolfe_machine_size(rows, machine_index);
    *view = (machine_view){.count = count,
                           .row = NEW(owner, int32_t, count),
                           .terms = NEW(owner, dual_terms, count),
                           .beta = NEW(owner, double, count),
                           .projection = NEW(owner, double, count),
                           .bias = rows->model->predictor->machines[machine_index].bias,
                           .rounding = wolfe_rounding(rows->model, machine_index)};
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    list_variables(rows, pair, view);
    for (int64_t t = 0; t < pair->term_count && is_training_data(rows); t++) {
        const int32_t *at = bsearch(&rows->support_row[pair->support[t]], view->row, (size_t)count,
                                    sizeof *view->row, compare_row_numbers);
        view->beta[at - view->row] = pair->coefficient[t];
    }
    TRY(wolfe_project(worker, machine_index, &rows->placed, view->row, count, view->projection));
    for (int64_t i = 0; i < count; i++)
        if (!isfinite(decision_at(view, i)))
            return FAIL(WOLFE_ERROR_OVERFLOW,
                        "kernel overflow: row %d's decision value is beyond double precision",
                        view->row[i]);
    return WOLFE_OK;
}
