/* Preparing a problem for training. */
#include "train/training_set.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "kernel/external.h"
#include "kernel/scaling.h"
#include "kernel/symmetry.h"
#include "train/folds.h"

#include <math.h>
#include <string.h>

enum { WEIGHT, MEAN, SQUARES, MOMENTS };

/* The running update of West and of Chan, which leaves equal targets no spread at all. */
static void merge_moments(double *total, const double *part) {
    if (part[WEIGHT] == 0)
        return;
    const double deviation = part[MEAN] - total[MEAN];
    total[WEIGHT] += part[WEIGHT];
    total[MEAN] += deviation * (part[WEIGHT] / total[WEIGHT]);
    total[SQUARES] += part[SQUARES] + part[WEIGHT] * deviation * (part[MEAN] - total[MEAN]);
}

double wolfe_target_spread(const wolfe_problem *problem) {
    team *ranks = ranks_of(&problem->matrix);
    double own[MOMENTS] = {0}, all[MOMENTS] = {0};
    for (int64_t i = 0; i < problem->matrix.rows; i++)
        merge_moments(own, (double[]){sample_weight(problem, i), problem->labels[i], 0});
    wolfe_team_swap(ranks, own, MOMENTS);
    for (int rank = 0; rank < team_size(ranks); rank++)
        merge_moments(all, heard_from(ranks, rank, own));
    return sqrt(maximum(0, all[SQUARES] / all[WEIGHT]));
}

static wolfe_status check_options(const wolfe_options *options) {
    if (isinf(options->cost) && is_regression(options))
        return FAIL(WOLFE_ERROR_ARGUMENT, "regression needs a finite cost");
    const bool indefinite = options->kernel == WOLFE_SIGMOID ||
                            (options->kernel == WOLFE_POLYNOMIAL && !is_semidefinite(options));
    if (isinf(options->cost) && options->formulation == WOLFE_C_SVC && indefinite)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "a hard margin needs a positive semidefinite kernel: not sigmoid, nor "
                    "polynomial with coef0 below 0");
    return WOLFE_OK;
}

static wolfe_status place_external_rows(const wolfe_problem *problem, training_set *set) {
    set->coordinates = (frame){.source = problem->matrix};
    wolfe_frame_set_kernel(&set->coordinates, &set->options);
    TRY(wolfe_external_source(&set->coordinates, false, &set->memory, &set->placed));
    return wolfe_survey_external(&set->coordinates.map, &set->placed);
}

static wolfe_status place_rows(const wolfe_problem *problem, int threads, training_set *set) {
    /* A shift changes no RBF value; nor, where sum(beta) = 0, anything linear but b. */
    const wolfe_kernel kernel = (wolfe_kernel)set->options.kernel;
    const bool may_shift = kernel == WOLFE_RBF ||
                           (kernel == WOLFE_LINEAR && set->options.formulation != WOLFE_ONE_CLASS);
    TRY(wolfe_frame_fit(&problem->matrix, set->options.scaling, may_shift, &set->memory,
                        &set->coordinates));
    if (set->options.gamma == 0 && kernel != WOLFE_LINEAR)
        TRY(wolfe_frame_default_gamma(&set->coordinates, kernel, problem->weights,
                                      &set->options.gamma));
    wolfe_frame_set_kernel(&set->coordinates, &set->options);
    return wolfe_points_of_source(&set->coordinates, threads, &set->memory, &set->placed);
}

static wolfe_status count_members(training_set *set) {
    const int64_t count = set->classes.count;
    double *members = set->class_members = NEW(&set->memory, double, count + 1);
    if (!members)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < count; k++)
        members[k] = (double)distinct_in_class(&set->distinct, k);
    members[count] = (double)set->distinct.class_start[count];
    wolfe_team_reduce(ranks_of(rows_of_set(set)), REDUCE_SUM, members, count + 1, 1);
    return wolfe_team_settle(ranks_of(rows_of_set(set)), WOLFE_OK);
}

static wolfe_status place_and_merge(const wolfe_problem *problem, int threads, training_set *set) {
    const wolfe_options *options = &set->options;
    TRY(is_external((wolfe_kernel)options->kernel) ? place_external_rows(problem, set)
                                                   : place_rows(problem, threads, set));
    TRY(wolfe_find_distinct(&set->placed, &set->classes,
                            is_regression(options) ? set->labels : NULL, set->weights, threads,
                            &set->memory, &set->distinct));
    return count_members(set);
}

wolfe_status wolfe_training_set_prepare(const wolfe_problem *problem, const wolfe_options *options,
                                        const class_table *classes, int threads,
                                        training_set *set) {
    *set = (training_set){.options = *options,
                          .classes = *classes,
                          .row_count = rows_in_all(&problem->matrix),
                          .labels = problem->labels,
                          .sample_weights = problem->weights};
    TRY(check_options(options));
    TRY(wolfe_weigh_rows(problem, options, classes, &set->memory, &set->weights));
    if (is_regression(options))
        set->target_spread = wolfe_target_spread(problem);
    if (options->probability)
        TRY(wolfe_deal_folds(classes, set->weights, &problem->matrix, CALIBRATION_FOLDS,
                             options->seed, &set->memory, &set->calibration_fold));
    TRY(wolfe_choose_scaling(problem, &set->memory, &set->options));
    return place_and_merge(problem, threads, set);
}

/* NULL for NULL, or if memory runs out. */
static void *pick_values(const void *values, size_t size, int64_t count, training_set *excerpt) {
    char *picked = values ? wolfe_allocate(&excerpt->memory, count, size) : NULL;
    for (int64_t k = 0; picked && k < count; k++)
        memcpy(picked + (size_t)k * size, (const char *)values + (size_t)excerpt->numbers[k] * size,
               size);
    return picked;
}

wolfe_status wolfe_training_set_excerpt(const training_set *whole, const wolfe_matrix *rows,
                                        const int64_t *numbers, int threads,
                                        training_set *excerpt) {
    *excerpt = (training_set){excerpt->memory, whole->options, whole->classes, whole->row_count,
                              .numbers = numbers};
    const int64_t count = rows->rows;
    excerpt->classes.class_of =
        pick_values(whole->classes.class_of, sizeof(int32_t), count, excerpt);
    excerpt->sample_weights = pick_values(whole->sample_weights, sizeof(double), count, excerpt);
    excerpt->weights = pick_values(whole->weights, sizeof(double), count, excerpt);
    excerpt->calibration_fold =
        pick_values(whole->calibration_fold, sizeof(int32_t), count, excerpt);
    if (excerpt->memory.failed)
        return WOLFE_ERROR_MEMORY;
    return place_and_merge(&(wolfe_problem){.matrix = *rows}, threads, excerpt);
}

int64_t wolfe_member_count(const training_set *set, const machine *sides) {
    if (sides->negative == THE_REST)
        return set->distinct.class_start[set->classes.count];
    return distinct_in_class(&set->distinct, sides->negative) +
           distinct_in_class(&set->distinct, sides->positive);
}

double wolfe_members_in_all(const training_set *set, const machine *sides) {
    return sides->negative == THE_REST
               ? set->class_members[set->classes.count]
               : set->class_members[sides->negative] + set->class_members[sides->positive];
}
