/* Reading the KKT conditions off a gradient. */
#ifndef WOLFE_SOLVER_SURVEY_H
#define WOLFE_SOLVER_SURVEY_H

#include "solver/solver.h"

typedef struct survey {
    double top[2];    /* by group: the largest gradient that can fall, or -infinity */
    double bottom[2]; /* the least gradient that can rise, or infinity */
    double gap;       /* the largest top - bottom, and at least 0 */
    int64_t free_count, count;
} survey;

static inline bool can_fall(const dual_qp *qp, int64_t i) {
    return qp->beta[i] > qp->lower[i];
}

static inline bool can_rise(const dual_qp *qp, int64_t i) {
    return qp->beta[i] < qp->upper[i];
}

static inline bool is_free(const dual_qp *qp, int64_t i) {
    return can_fall(qp, i) & can_rise(qp, i);
}

static inline int group_of(const dual_qp *qp, int64_t i) {
    return i >= qp->split;
}

static inline int64_t group_start(const dual_qp *qp, int group) {
    return group == 0 ? 0 : qp->split;
}

static inline int64_t group_end(const dual_qp *qp, int group) {
    return group == 0 ? qp->split : qp->count;
}

/* Over all ranks. */
survey wolfe_survey(const dual_qp *qp);

/* Halfway between a group's top and bottom, or whichever of them is finite. */
double wolfe_middle_level(const survey *kkt, int group);

/* A run's progress, judged by its gaps. Starts as {0}. */
typedef struct gap_progress {
    double widest, done;
} gap_progress;

/* Raises the share done, as the gap falls about geometrically to the target. */
void wolfe_note_gap(gap_progress *progress, double gap, double target);

#endif
