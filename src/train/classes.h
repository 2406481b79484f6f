/* The classes of a problem. */
#ifndef WOLFE_TRAIN_CLASSES_H
#define WOLFE_TRAIN_CLASSES_H

#include "data/problem.h"
#include "options/options.h"

/* Regression and one-class have one class, which holds every row. */
typedef struct class_table {
    int64_t count;
    double *labels;             /* sorted */
    int32_t *class_of;          /* by row; 0 for a row of weight 0 whose label is no class's */
    const wolfe_schema *schema; /* the problem's, which may name them */
} class_table;

/* Checks that the problem has the labels, and the options the class weights, that may be had. */
wolfe_status wolfe_check_labels(const wolfe_problem *problem, const wolfe_options *options);

/* Checks that the problem suits the options. A classifier needs two classes among the rows that
 * have weight, and labels that do not look like a continuous target. */
wolfe_status wolfe_find_classes(const wolfe_problem *problem, const wolfe_options *options,
                                arena *owner, class_table *classes);

/* The class with this label, or -1. */
int64_t wolfe_class_number(const class_table *classes, double label);

/* Each row's sample weight times its class's weight, given or balanced; NULL if all are 1. */
wolfe_status wolfe_weigh_rows(const wolfe_problem *problem, const wolfe_options *options,
                              const class_table *classes, arena *owner, const double **weights);

#endif
