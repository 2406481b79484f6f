/* The state of one call to the solver, shared by its parts. */
#ifndef WOLFE_SOLVER_RUN_H
#define WOLFE_SOLVER_RUN_H

#include "solver/survey.h"

typedef struct solver_run {
    arena memory;
    kernel_cache *kernel;
    const solver_settings *settings;
    wolfe_scalar precision; /* of the kernel values that drive the steps */

    wolfe_status outcome; /* WOLFE_OK until something says stop */
    bool abandoned;       /* it stopped with the gradient out of date */
    double level[2];      /* the latest estimate, for an abandoned run */
    int64_t iterations;
    double work;      /* modelled nanoseconds, so that decisions do not depend on the clock */
    double tolerance; /* in units of the gradient */
    gap_progress progress;

    /* Since the last audit: the sums of |change in beta|, of that times its row's sensitivity, and
     * of the latter's squares. The first two bound the gradient's error; the third estimates it. */
    double travel, sensitive_travel, squared_travel;

    /* Work spent by SMO on blocks that it could not solve, and how much calls for Newton steps. */
    double stubborn_work, patience;

    /* At the last audit: beta, and K beta by row, with NaN where it was not computed. */
    double *audited_beta, *audited_product;

    int32_t *place_of_row; /* all -1 between uses; NULL unless variables share rows */

    const struct tier *innermost; /* the variables now in play */
    int64_t intake;               /* violators to add to the next working set, from each side */
    scratch candidates, own_entrants, entrants, block_variables, block, block_rows, block_start,
        gathered, changes, distinct;
} solver_run;

/* Changes to beta, as weights on a rank's own rows of the kernel. */
typedef struct change_list {
    int64_t count;
    double *weight;
    int32_t *row;
} change_list;

/* An empty list with room for `most`, valid until the next is made. */
wolfe_status wolfe_changes_start(solver_run *run, int64_t most, change_list *changes);

static inline void note_change(change_list *changes, int32_t row, double weight) {
    changes->row[changes->count] = row;
    changes->weight[changes->count] = weight;
    changes->count += weight != 0;
}

/* gradient[j] += sum of weight K[row][columns[j]], over every rank's changes. Abandons the run if
 * that would be slow and the caller has asked to stop. */
wolfe_status wolfe_apply_changes(solver_run *run, wolfe_scalar precision, change_list changes,
                                 row_list columns, double *gradient);

/* The same in double, where the columns are the changes' own rows. */
wolfe_status wolfe_apply_to_own_rows(solver_run *run, change_list changes, double *sums);

/* Completes the cache if it is to hold the whole matrix, unless the run is abandoned. */
wolfe_status wolfe_fill_cache(solver_run *run);

/* Counts the changes toward the bound on the gradient's rounding error. */
void wolfe_count_travel(solver_run *run, change_list changes);

/* Whether float's likely error has grown to this gap, so that steps would only chase rounding. */
bool wolfe_lost_in_rounding(const solver_run *run, double gap);

/* Asks the caller whether to go on, and records the answer in the run's outcome. This is for one
 * rank at work alone; the others hear of it at the next of the polls that all make together. */
void wolfe_poll_alone(solver_run *run);

/* Reports the gap, and returns whether the run may go on. */
bool wolfe_may_continue(solver_run *run, double gap);

#endif
