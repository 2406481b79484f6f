/* Labelled rows set beside a model, ready for any of its machines to be viewed on them. */
#ifndef WOLFE_THEORY_STUDY_H
#define WOLFE_THEORY_STUDY_H

#include "data/problem.h"
#include "theory/expansion.h"
#include "theory/kkt.h"

enum { REASON_CAPACITY = 320 };

typedef struct study {
    arena memory;
    const wolfe_model *model;
    wolfe_options options; /* the cost, slack and tolerance to judge by */
    int threads;
    points placed; /* in the model's frame */

    /* Class k has members[class_start[k]] up to members[class_start[k + 1]], rising. */
    int64_t *class_start;
    int32_t *members;

    int32_t *support_row;             /* by support vector */
    char difference[REASON_CAPACITY]; /* why this is not the training data; empty if it may be */
} study;

/* NULL options mean the model's. Its arena must be released even if this fails. */
wolfe_status wolfe_study_open(const wolfe_model *model, const wolfe_problem *problem,
                              const wolfe_options *options, study *rows);

static inline bool is_training_data(const study *rows) {
    return rows->difference[0] == '\0';
}

int64_t wolfe_machine_size(const study *rows, int64_t machine_index);

/* A machine on its own rows, rising. Each beta is NaN unless they are the training data. */
wolfe_status wolfe_view_machine(const study *rows, expander *worker, int64_t machine_index,
                                arena *owner, machine_view *view);

#endif
