/* The classes of a problem. */
#ifndef WOLFE_TRAIN_CLASSES_H
#define WOLFE_TRAIN_CLASSES_H

#include "data/problem.h"

typedef struct class_table {
    int64_t count;
    double *labels;    /* sorted */
    int32_t *class_of; /* by row */
} class_table;

/* Refuses fewer than two classes, and labels that look like a continuous target. */
wolfe_status wolfe_find_classes(const wolfe_problem *problem, arena *owner, class_table *classes);

#endif
