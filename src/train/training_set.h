/* A problem made ready for any number of machines to be trained on it. */
#ifndef WOLFE_TRAIN_TRAINING_SET_H
#define WOLFE_TRAIN_TRAINING_SET_H

#include "base/arithmetic.h"
#include "model/model.h"
#include "train/distinct.h"

enum { CALIBRATION_FOLDS = 5 };

/* A rank speeds up the training of a machine if it has about this many of its rows. */
enum { ROWS_WORTH_A_RANK = 2000 };

typedef struct training_set {
    arena memory;
    wolfe_options options; /* with the gamma and the scaler to use */
    class_table classes;
    int64_t row_count;      /* of the whole problem */
    const int64_t *numbers; /* there, of an excerpt's rows; otherwise NULL */
    const double *labels;
    const double *sample_weights; /* the problem's */
    const double *weights;        /* those times the classes'; see wolfe_weigh_rows */
    double target_spread;         /* regression: the targets' standard deviation */
    int32_t *calibration_fold;

    frame coordinates;
    points placed;
    distinct_rows distinct;
    double *class_members; /* the distinct rows of each class, on all ranks; then their total */
} training_set;

/* The set borrows all three. Some classes may have no rows with weight. Its arena must be released
 * even if this fails. */
wolfe_status wolfe_training_set_prepare(const wolfe_problem *problem, const wolfe_options *options,
                                        const class_table *classes, int threads, training_set *set);

/* Makes a classifier's set of some of its rows, which have these numbers. `whole` has the options
 * in use, and values for every row; the excerpt borrows all three, and keeps its arena. */
wolfe_status wolfe_training_set_excerpt(const training_set *whole, const wolfe_matrix *rows,
                                        const int64_t *numbers, int threads, training_set *excerpt);

/* The weighted standard deviation of a problem's labels. */
double wolfe_target_spread(const wolfe_problem *problem);

/* The distinct rows on a machine's two sides: this rank's, and those of all. */
int64_t wolfe_member_count(const training_set *set, const machine *sides);
double wolfe_members_in_all(const training_set *set, const machine *sides);

static inline double machine_effort(const training_set *set, const machine *sides) {
    return 1 + square(wolfe_members_in_all(set, sides));
}

static inline const wolfe_matrix *rows_of_set(const training_set *set) {
    return &set->coordinates.source;
}

static inline double row_weight(const training_set *set, int64_t row) {
    return set->weights ? set->weights[row] : 1;
}

#endif
