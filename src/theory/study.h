/* A problem's rows set beside a model, ready for any of its machines to be viewed on them. */
#ifndef WOLFE_THEORY_STUDY_H
#define WOLFE_THEORY_STUDY_H

#include "data/problem.h"
#include "theory/expansion.h"
#include "theory/kkt.h"
#include "theory/match.h"

enum { REASON_CAPACITY = 320 };

typedef struct study {
    arena memory;
    const wolfe_model *model;
    wolfe_options options; /* the model's, but for those that it is judged by */
    int threads;

    int64_t count;
    points placed;   /* in the model's frame */
    double *weights; /* sample weight times class weight */
    double *targets; /* NULL except in regression */
    double target_spread;
    double radius; /* one-class, on its training data: at least that of WOLFE_MARGIN_FLOOR */

    /* Class k has members[class_start[k]] up to members[class_start[k + 1]], rising. A model
     * without classes has every row in class 0. A row of no class has the number after the last. */
    int32_t *class_of, *members;
    int64_t *class_start;

    matches support;
    char difference[REASON_CAPACITY]; /* why this is not the training data; empty if it may be */
} study;

/* NULL options mean the model's. Its arena must be released even if this fails. Afterwards it reads
 * only an external kernel's rows. */
wolfe_status wolfe_study_open(const wolfe_model *model, const wolfe_problem *problem,
                              const wolfe_options *options, study *rows);

static inline bool is_training_data(const study *rows) {
    return rows->difference[0] == '\0';
}

static inline int32_t class_count_of(const study *rows) {
    return rows->model->class_count > 0 ? (int32_t)rows->model->class_count : 1;
}

#endif
