/* Predictions as text: a line for each row, with its label and then any details. They are CSV for a
 * table, and otherwise laid out as by svm-predict. */
#ifndef WOLFE_CLI_PREDICTIONS_H
#define WOLFE_CLI_PREDICTIONS_H

#include "command.h"
#include "csv.h"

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
    int64_t width;              /* of the details */
    const double *details;      /* by row */
    const double *classes;      /* the label of each detail; NULL for values, and for one-class */
    const wolfe_model *model;   /* whose machines name the values */
    const wolfe_schema *schema; /* which names the classes, or NULL */
    csv_style style;
} predictions;

/* With probabilities it is the likeliest class, as in svm-predict. */
double predicted_label(const predictions *made, int64_t row);

/* Replaces the rows of the predictions with the next batch, which has none at the end. */
typedef exit_code (*batch_source)(void *job);

/* Writes the rows in hand, and then the batches of `next` unless that is NULL: to the file at
 * `path` or, if that is NULL, to standard output. After an error or Ctrl-C an earlier file is
 * intact. */
exit_code write_predictions(const predictions *made, batch_source next, void *job,
                            const char *path);

#endif
