/* Labelled rows that a test owns: seeded random ones, or ones given as a table. */
#ifndef WOLFE_TESTS_DATASET_H
#define WOLFE_TESTS_DATASET_H

#include <wolfe/svm.h>

#include <stdbool.h>

/* Compressed sparse rows, whatever the density; view.h presents them in every storage. */
typedef struct {
    int64_t rows, columns;
    int64_t *offsets;
    int32_t *indices;
    double *values;
    double *labels;
    double *weights; /* NULL, or one for each row */
} dataset;

typedef struct {
    int64_t count;
    const int32_t *indices;
    const double *values;
} sparse_row;

/* Overlapping Gaussian classes labelled 0, 1, 2 ..., with |x|^2 near 1. The classes' centres do not
 * depend on the seed, so another seed gives test rows. Only rows and columns are required. */
typedef struct {
    int64_t rows, columns;
    uint64_t seed;
    int classes;         /* 0 means 2 */
    int per_row;         /* mean draws of a non-zero, which favour low columns; 0 means dense */
    double separation;   /* the centres' distance, in standard deviations; 0 means 2 */
    double majority;     /* the share of rows given to class 0 before the rest is shared out */
    double duplicates;   /* the share of rows that repeat an earlier row, under any label */
    bool full_precision; /* otherwise every value is a float, and all storages hold the same data */
} recipe;

dataset dataset_random(recipe plan);

/* From dense rows. NULL labels are zeros. */
dataset dataset_from_dense(const double *values, const double *labels, int64_t rows,
                           int64_t columns);
dataset dataset_from_matrix(const wolfe_matrix *matrix, const double *labels);

/* The listed rows, which may repeat, with their labels and weights. */
dataset dataset_select(const dataset *data, const int64_t *rows, int64_t count);

/* Replaces the labels by a smooth function of the rows, plus noise. Their spread is about 0.5. */
void dataset_make_targets(dataset *data, uint64_t seed);

/* Gives every row a weight from 0.25 to 2.25. */
void dataset_make_weights(dataset *data, uint64_t seed);

static inline double dataset_weight(const dataset *data, int64_t row) {
    return data->weights ? data->weights[row] : 1;
}

void dataset_free(dataset *data);

sparse_row dataset_row(const dataset *data, int64_t row);

/* All rows with their zeros, row after row, for free(). */
double *dataset_to_dense(const dataset *data);

#endif
