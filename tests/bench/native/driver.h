/* What the C drivers share: rows in both libraries' layouts, and the stopwatch. */
#ifndef WOLFE_BENCH_DRIVER_H
#define WOLFE_BENCH_DRIVER_H

#include <libsvm/svm.h>
#include <stdbool.h>
#include <wolfe/svm.h>

typedef struct rows {
    int count, columns;
    bool is_sparse; /* the layout that Wolfe is given; LIBSVM has only one */
    double *labels, *dense;
    double *values; /* with the next two, compressed sparse rows */
    int32_t *indices;
    int64_t *offsets;
    struct svm_node **nodes;
} rows;

/* A driver's first arguments are FILE COUNT COLUMNS IS_SPARSE. The file holds doubles: the labels,
 * then the dense rows. They are kept until the process ends. */
enum { FIRST_OWN_ARGUMENT = 5 };
rows read_rows(char **arguments);

double number_from(const char *text);

/* Both end the process on a failure. */
void require(bool holds, const char *complaint);
void require_ok(wolfe_status status);

/* The median time of a call, over as many as fit in a fraction of a second, and at least three. */
double median_seconds(void (*action)(void *), void *context);

#endif
