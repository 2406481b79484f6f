/* How predictions compare with the labels, added up row by row in memory that does not grow. */
#ifndef WOLFE_CLI_TALLY_H
#define WOLFE_CLI_TALLY_H

#include "confusion.h"

typedef struct tally {
    bool regression;
    int64_t scored, unlabelled;
    confusion classes;
    double squared_errors, absolute_errors;
    double mean, squared_deviations; /* of the targets, by Welford's updates */
} tally;

/* Release it even if this fails. */
exit_code begin_tally(const wolfe_model *model, tally *sums);
void release_tally(tally *sums);

/* A row whose label is NaN has none, and is not scored. */
void add_to_tally(tally *sums, double label, double predicted);

/* Neither says anything if no row was scored. */
void json_tally(json_writer *json, const tally *sums);
void print_tally(FILE *stream, const tally *sums);

#endif
