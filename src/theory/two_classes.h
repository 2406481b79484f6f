/* C-SVC on two classes: the problem that the QP, a list of alphas and a hyperplane belong to. */
#ifndef WOLFE_THEORY_TWO_CLASSES_H
#define WOLFE_THEORY_TWO_CLASSES_H

#include "train/classes.h"

typedef struct two_classes {
    class_table classes;
    double *bounds; /* on each row's alpha: 0 for a row without weight */
} two_classes;

/* Refuses any other problem, saying that `subject` is not for it. */
wolfe_status wolfe_find_two_classes(const wolfe_problem *problem, const wolfe_options *options,
                                    const char *subject, arena *owner, two_classes *pair);

static inline int y_of(const two_classes *pair, int64_t row) {
    return pair->classes.class_of[row] == 1 ? 1 : -1;
}

#endif
