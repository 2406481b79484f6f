/* From one row's decision values to its label and its class scores. */
#include "model/vote.h"

#include "model/predictor.h"

#include <math.h>
#include <string.h>

static double error_of(const wolfe_model *model, const row_values *row, int64_t m) {
    if (row->roundoff == 0)
        return 0;
    const placed_machine *placed = &model->predictor->machines[m];
    return isfinite(value_of(*row, m))
               ? row->roundoff * (row->sensitivity * placed->mass + placed->sensitive_mass)
               : INFINITY;
}

/* An RBF value's error is in proportion to it, where error_of() takes every value to be 1. */
static double tight_error_of(const wolfe_model *model, const row_values *row, int64_t m) {
    if (model->options.kernel != WOLFE_RBF || !(row->size || row->kernel.values) ||
        row->roundoff == 0 || !isfinite(value_of(*row, m)))
        return error_of(model, row, m);
    const predictor *ready = model->predictor;
    const machine *terms = &model->machines[m];
    double sum = row->size ? *row->size * (row->sensitivity + ready->most_sensitivity) : 0;
    for (int64_t t = 0; !row->size && t < terms->term_count; t++)
        sum += fabs(terms->coefficient[t]) * entry_value(row->kernel, terms->support[t]) *
               (row->sensitivity + ready->support.sensitivity[terms->support[t]]);
    return RBF_SIZE_MARGIN * row->roundoff * sum + LEAST_FLOAT_RBF * ready->machines[m].mass;
}

static inline bool sign_is_sure(const wolfe_model *model, const row_values *row, int64_t m) {
    const double distance = fabs(value_of(*row, m));
    return row->roundoff == 0 || distance > error_of(model, row, m) ||
           distance > tight_error_of(model, row, m);
}

/* Without a branch, which would be a coin toss. */
static int32_t vote_of(const machine *pair, double value) {
    const bool positive = (value > 0) | ((value == 0) & (pair->positive > pair->negative));
    return pair->negative + positive * (pair->positive - pair->negative);
}

/* Most rows have a class that surely beats every other, and two passes over the classes find it. */
static bool find_unbeaten(const wolfe_model *model, const row_values *row, int64_t *winner) {
    int64_t best = 0;
    for (int64_t k = 1; k < model->class_count; k++) {
        const machine *pair = machine_between(model, best, k);
        best = vote_of(pair, value_of(*row, pair - model->machines));
    }
    *winner = best;
    for (int64_t k = 0; k < model->class_count; k++) {
        if (k == best)
            continue;
        const machine *pair = machine_between(model, best, k);
        const int64_t m = pair - model->machines;
        if (vote_of(pair, value_of(*row, m)) != best || !sign_is_sure(model, row, m))
            return false;
    }
    return true;
}

/* Finds the least and the most that each class may score. */
static void bound_scores(const wolfe_model *model, const row_values *row, double *least,
                         double *most) {
    memset(least, 0, (size_t)model->class_count * sizeof *least);
    memset(most, 0, (size_t)model->class_count * sizeof *most);
    const bool one_vs_rest = is_one_vs_rest(model);
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *sides = &model->machines[m];
        if (one_vs_rest) {
            least[m] = value_of(*row, m) - error_of(model, row, m);
            most[m] = 2 * error_of(model, row, m);
        } else if (sign_is_sure(model, row, m)) {
            least[vote_of(sides, value_of(*row, m))]++;
        } else {
            most[sides->negative]++;
            most[sides->positive]++;
        }
    }
    for (int64_t k = 0; k < model->class_count; k++)
        most[k] += least[k];
}

static bool find_highest(const wolfe_model *model, const row_values *row, double *workspace,
                         int64_t *winner) {
    double *least = workspace, *most = workspace + model->class_count;
    bound_scores(model, row, least, most);
    int64_t best = 0;
    for (int64_t k = 1; k < model->class_count; k++)
        best = least[k] > least[best] ? k : best;
    *winner = best;
    for (int64_t k = 0; k < model->class_count; k++)
        if (k != best && !(k < best ? most[k] < least[best] : most[k] <= least[best]))
            return false;
    return true;
}

bool wolfe_decide_label(const wolfe_model *model, const row_values *row, double *workspace,
                        double *label) {
    if (model->machine_count == 1) {
        const double value = value_of(*row, 0);
        *label = model->options.formulation != WOLFE_ONE_CLASS
                     ? model->classes[vote_of(model->machines, value)]
                 : value > 0 ? 1
                             : -1;
        return sign_is_sure(model, row, 0);
    }
    int64_t winner = 0;
    const bool sure = (!is_one_vs_rest(model) && find_unbeaten(model, row, &winner)) ||
                      find_highest(model, row, workspace, &winner);
    *label = model->classes[winner];
    return sure;
}

void wolfe_score_classes(const wolfe_model *model, row_values row, double *workspace,
                         double *scores) {
    double *favour = memset(workspace, 0, (size_t)model->class_count * sizeof *workspace);
    memset(scores, 0, (size_t)model->class_count * sizeof *scores);
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *pair = &model->machines[m];
        scores[vote_of(pair, value_of(row, m))]++;
        favour[pair->positive] += value_of(row, m);
        favour[pair->negative] -= value_of(row, m);
    }
    for (int64_t k = 0; k < model->class_count; k++) /* within a third, so votes come first */
        scores[k] += favour[k] / (3 * (fabs(favour[k]) + 1));
}
