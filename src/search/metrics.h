/* Scoring predictions against labels. */
#ifndef WOLFE_SEARCH_METRICS_H
#define WOLFE_SEARCH_METRICS_H

#include "train/classes.h"

/* What is being predicted. One-class is scored as two classes, -1 and +1. */
typedef struct truth {
    const wolfe_problem *problem;
    const wolfe_options *options;
    const class_table *classes;
} truth;

/* Outputs for some rows, laid out as the predict functions give them. Any array may be NULL. */
typedef struct outputs {
    int64_t count;
    const int64_t *rows; /* NULL means 0, 1, 2 ... */
    double *predictions, *scores, *probabilities;
} outputs;

/* Weighted sums over rows, as an array, so that adding two tallies gives that of all their rows. */
int64_t wolfe_tally_length(const truth *known);

/* Adds the rows to the tally, leaving out those whose outputs are NaN. */
wolfe_status wolfe_tally_rows(const truth *known, const outputs *made, double *tally);

/* NaN if the metric does not apply, or nothing was tallied for it. */
double wolfe_tally_score(const truth *known, const double *tally, wolfe_metric metric);

/* Replaces WOLFE_METRIC_AUTO. */
static inline wolfe_metric definite_metric(const wolfe_options *options, wolfe_metric metric) {
    if (metric != WOLFE_METRIC_AUTO)
        return metric;
    return is_regression(options) ? WOLFE_MSE : WOLFE_ACCURACY;
}

static inline bool is_a_loss(wolfe_metric metric) {
    return metric == WOLFE_LOG_LOSS || metric == WOLFE_MSE || metric == WOLFE_MAE;
}

#endif
