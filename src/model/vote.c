/* From one row's decision values to its label and its class scores. */
#include "model/vote.h"

#include "base/arithmetic.h"
#include "model/predictor.h"

#include <math.h>
#include <string.h>

/* The size is itself from float, whose RBF values stop falling a little below this least one. */
static const double SIZE_MARGIN = 1.01, LEAST_FLOAT_KERNEL = 0x1p-59;

static double error_of(const wolfe_model *model, row_values row, int64_t m) {
    if (row.roundoff == 0)
        return 0;
    if (!isfinite(value_of(row, m)))
        return INFINITY;
    const predictor *ready = model->predictor;
    const placed_machine *placed = &ready->machines[m];
    const double error = row.roundoff * (row.sensitivity * placed->mass + placed->sensitive_mass);
    if (!ready->has_signs)
        return error;
    const double share = SIZE_MARGIN * row.roundoff * (row.sensitivity + ready->most_sensitivity);
    return minimum(share * row.size + LEAST_FLOAT_KERNEL * placed->mass, error);
}

static bool sign_is_sure(const wolfe_model *model, row_values row, int64_t m) {
    return row.roundoff == 0 || fabs(value_of(row, m)) > error_of(model, row, m);
}

/* Without a branch, which would be a coin toss. */
static int32_t vote_of(const machine *pair, double value) {
    const bool positive = (value > 0) | ((value == 0) & (pair->positive > pair->negative));
    return pair->negative + positive * (pair->positive - pair->negative);
}

/* Finds the least and the most that each class may score. */
static void bound_scores(const wolfe_model *model, row_values row, double *least, double *most) {
    memset(least, 0, (size_t)model->class_count * sizeof *least);
    memset(most, 0, (size_t)model->class_count * sizeof *most);
    const bool one_vs_rest = is_one_vs_rest(model);
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *sides = &model->machines[m];
        if (one_vs_rest) {
            least[m] = value_of(row, m) - error_of(model, row, m);
            most[m] = 2 * error_of(model, row, m);
        } else if (sign_is_sure(model, row, m)) {
            least[vote_of(sides, value_of(row, m))]++;
        } else {
            most[sides->negative]++;
            most[sides->positive]++;
        }
    }
    for (int64_t k = 0; k < model->class_count; k++)
        most[k] += least[k];
}

bool wolfe_decide_label(const wolfe_model *model, row_values row, double *workspace,
                        double *label) {
    if (model->options.formulation == WOLFE_ONE_CLASS) {
        *label = value_of(row, 0) > 0 ? 1 : -1;
        return sign_is_sure(model, row, 0);
    }
    double *least = workspace, *most = workspace + model->class_count;
    bound_scores(model, row, least, most);
    int64_t winner = 0;
    for (int64_t k = 1; k < model->class_count; k++)
        winner = least[k] > least[winner] ? k : winner;
    *label = model->classes[winner];
    for (int64_t k = 0; k < model->class_count; k++)
        if (k != winner && !(k < winner ? most[k] < least[winner] : most[k] <= least[winner]))
            return false;
    return true;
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
