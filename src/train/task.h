/* The dual problem of one machine, kept between fits so that each starts from the last. */
#ifndef WOLFE_TRAIN_TASK_H
#define WOLFE_TRAIN_TASK_H

#include "model/model.h"
#include "solver/solver.h"
#include "train/training_set.h"

/* Its members are the distinct rows that it trains on, and the rows of its kernel matrix. Each
 * variable is one side of a member: beta <= 0 before `first_positive`, and beta >= 0 from there on.
 * A classifier's members have one side each, negatives first; a regressor's have both.
 * On a shard, they are the rank's own. */
typedef struct machine_task {
    arena memory;
    const training_set *set;
    kernel_cache *kernel;

    int64_t member_count;
    int32_t *point; /* each member's earliest row */
    double *weight; /* the sum over its rows that take part */
    double radius;  /* as svm.h defines it for the margin floor */

    int64_t first_positive;
    dual_qp qp;
    known_product known;
    double cost; /* the latest bound on |beta| per unit of weight */

    /* The latest fit: f = K beta / scale + bias, in the set's frame. */
    double scale, bias;
} machine_task;

/* For a machine whose two sides are set; `kernel` is to hold the matrix of its members. The task's
 * arena must be released even if this fails. */
wolfe_status wolfe_task_open(machine_task *task, const training_set *set, kernel_cache *kernel,
                             const machine *sides);

static inline int side_of(const machine_task *task, int64_t variable) {
    return variable < task->first_positive ? -1 : 1;
}

/* f at a member, after a fit. */
static inline double member_value(const machine_task *task, int64_t member) {
    return task->known.product[member] / task->scale + task->bias;
}

/* The total weight of one side's variables. */
double wolfe_side_weight(const machine_task *task, int side);

/* Multiplies beta, and all that is known of it, by a positive factor. */
void wolfe_task_rescale(machine_task *task, double factor);

/* Whether some row of a free variable is itself strictly between its bounds. */
bool wolfe_has_free_row(const machine_task *task, int64_t variable);

/* Gives the machine the terms of every rank's beta. They come from `owner`, and name training rows
 * in place of support vectors. */
wolfe_status wolfe_task_terms(machine_task *task, arena *owner, machine *trained);

/* The same for the latest fit, with its bias as BIAS_AT_FIRST_TERM. */
wolfe_status wolfe_task_keep(machine_task *task, arena *owner, machine *trained);

#endif
