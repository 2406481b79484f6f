/* Building a sparse matrix from lines of `index:value` pairs, for data files and models alike. */
#ifndef WOLFE_IO_SPARSE_ROWS_H
#define WOLFE_IO_SPARSE_ROWS_H

#include "data/matrix.h"
#include "io/lines.h"
#include "io/list.h"

/* Starts as {.owner = ...}, the arena that is to own the matrix. */
typedef struct sparse_rows {
    arena *owner;
    int64_t count;
    list values, indices, offsets; /* indices as written; zeros are left out */
    list pairs;                    /* those of the current line, in the line reader's arena */
    int32_t largest_index;
    bool has_index_0;
} sparse_rows;

/* Adds a row: the pairs, in any order, from the word at `cursor` to the end of the line. */
wolfe_status wolfe_add_sparse_row(sparse_rows *rows, const line_reader *lines, const char *cursor);

/* Gives the matrix, numbered from 0 if index 0 occurred and otherwise from 1. */
wolfe_status wolfe_finish_sparse_rows(sparse_rows *rows, wolfe_matrix *matrix);

#endif
