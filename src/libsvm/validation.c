/* svm_cross_validation, on the folds that LIBSVM would draw from the same rand(). */
#include "bridge.h"

#include <math.h>
#include <stdlib.h>

/* Shuffles the rows, and gives fold f the f-th of `count` nearly equal runs of them. */
static void deal(int *rows, int size, int count, int32_t *folds) {
    for (int i = 0; i < size; i++) {
        const int j = i + rand() % (size - i), row = rows[j]; /* NOLINT(cert-msc30-c) */
        rows[j] = rows[i];
        rows[i] = row;
        folds[row] = (int32_t)(((i + INT64_C(1)) * count - 1) / size);
    }
}

/* Each class is dealt apart, unless every row has a fold to itself. */
static bool set_folds(const struct svm_problem *prob, int count, const job *work) {
    int *rows = wolfe_libsvm_allocate(prob->l, sizeof *rows);
    int32_t *folds = wolfe_libsvm_allocate(work->rows, sizeof *folds);
    const int groups = count < prob->l ? work->classes.count : 1;
    for (int group = 0; rows && folds && group < groups; group++) {
        int size = 0;
        for (int i = 0; i < prob->l; i++)
            if (groups == 1 || work->classes.class_of[i] == group)
                rows[size++] = i;
        deal(rows, size, count, folds);
    }
    for (int64_t i = prob->l; folds && i < work->rows; i++)
        folds[i] = -1;
    const bool set =
        rows && folds && wolfe_libsvm_succeeded(wolfe_problem_set_folds(work->problem, folds));
    free(rows);
    free(folds);
    return set;
}

/* With probabilities, the likeliest class wins. */
static int class_of_row(const wolfe_validation *result, int64_t row) {
    const double *probabilities = wolfe_validation_probabilities(result);
    if (!probabilities)
        return (int)wolfe_validation_predictions(result)[row];
    const int64_t count = wolfe_validation_class_count(result);
    int best = 0;
    for (int c = 1; c < count; c++)
        best = probabilities[row * count + c] > probabilities[row * count + best] ? c : best;
    return best;
}

static void validate(const struct svm_problem *prob, const struct svm_parameter *param, int count,
                     const job *work, double *target) {
    const bool is_lone = is_classifier(param) && work->classes.count == 1;
    wolfe_validation *result = NULL;
    if (!is_lone && !(set_folds(prob, count, work) && wolfe_libsvm_succeeded(wolfe_cross_validate(
                                                          work->problem, work->options, &result))))
        return;
    for (int i = 0; i < prob->l; i++)
        target[i] = is_classifier(param)
                        ? work->classes.labels[is_lone ? 0 : class_of_row(result, i)]
                        : wolfe_validation_predictions(result)[i];
    wolfe_validation_free(result);
}

void svm_cross_validation(const struct svm_problem *prob, const struct svm_parameter *param,
                          int nr_fold, double *target) {
    for (int i = 0; i < prob->l; i++)
        target[i] = NAN;
    if (nr_fold < 2) {
        wolfe_libsvm_complain("ERROR: cross-validation needs 2 folds or more, not %d", nr_fold);
        return;
    }
    if (nr_fold > prob->l) {
        wolfe_libsvm_complain("WARNING: %d folds for %d rows; each row gets its own", nr_fold,
                              prob->l);
        nr_fold = prob->l;
    }
    struct svm_parameter needed = *param;
    needed.probability = param->probability && is_classifier(param);
    job work;
    if (wolfe_libsvm_open_job(prob, &needed, &work))
        validate(prob, param, nr_fold, &work, target);
    wolfe_libsvm_close_job(&work);
}
