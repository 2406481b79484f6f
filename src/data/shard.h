/* Moving the rows of a sharded matrix, and values that go with them, between ranks. */
#ifndef WOLFE_DATA_SHARD_H
#define WOLFE_DATA_SHARD_H

#include "data/problem.h"

/* This rank's part in a list that the ranks make together. */
typedef struct contribution {
    int64_t count;
    const int64_t *rows;   /* its own; NULL means 0, 1, 2 ... */
    const int64_t *places; /* where each goes in the list */
} contribution;

/* The own row that has this number in the whole, or -1. */
int64_t wolfe_own_row(const wolfe_matrix *own, int64_t number);

/* The part that holds this rank's among the rows with these numbers in the whole. */
wolfe_status wolfe_find_own_rows(const wolfe_matrix *own, const int64_t *numbers, int64_t count,
                                 arena *owner, contribution *part);

static inline contribution all_own_rows(const wolfe_matrix *own) {
    return (contribution){own->rows, NULL, own->shard->numbers};
}

/* Makes the list a matrix as wolfe_matrix_copy_rows does, on rank `to` or EVERY_RANK. The others
 * get one with no rows. */
wolfe_status wolfe_gather_rows(team *ranks, const wolfe_matrix *own, contribution part, int to,
                               arena *owner, wolfe_matrix *list);

/* The same, on every rank, for an array with a value of `size` bytes for each own row. */
wolfe_status wolfe_gather_values(team *ranks, const void *values, size_t size, contribution part,
                                 arena *owner, void **list);

/* The same for all of a shard's rows, by their numbers. NULL gives NULL. */
wolfe_status wolfe_gather_by_row(const wolfe_matrix *own, const void *values, size_t size,
                                 arena *owner, void **all);

/* The whole problem, on every rank, but for its features: the matrix has no columns. */
wolfe_status wolfe_gather_problem(const wolfe_problem *own, arena *owner, wolfe_problem *whole);

#endif
