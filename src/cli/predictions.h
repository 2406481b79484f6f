/* Predictions as text: a line for each row, with its label and then any details. */
#ifndef WOLFE_CLI_PREDICTIONS_H
#define WOLFE_CLI_PREDICTIONS_H

#include "command.h"

#include <stdio.h>

typedef enum detail_kind {
    DETAIL_NONE,
    DETAIL_VALUES,
    DETAIL_SCORES,
    DETAIL_PROBABILITIES
} detail_kind;

typedef struct predictions {
    int64_t rows;
    const double *labels;
    detail_kind kind;
    int64_t width;         /* of the details */
    const double *details; /* by row */
    const double *classes; /* the label of each detail; NULL for values, and for one-class */
} predictions;

/* With probabilities it is the likeliest class, as in svm-predict. */
double predicted_label(const predictions *made, int64_t row);

/* To the file at `path` or, if that is NULL, to standard output. */
exit_code write_predictions(const predictions *made, const char *path);

#endif
