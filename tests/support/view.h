/* A dataset as the library's handles, in any of the storages that it accepts. */
#ifndef WOLFE_TESTS_VIEW_H
#define WOLFE_TESTS_VIEW_H

#include "support/dataset.h"

typedef enum {
    DENSE_DOUBLE,
    DENSE_FLOAT,
    DENSE_STRIDED, /* doubles, column after column, with NaN in the gaps between entries */
    CSR_DOUBLE,
    CSR_FLOAT,
    STORAGE_COUNT
} storage;

const char *storage_name(storage form);

/* It has its own copy of the values; the sparse storages borrow the dataset's structure. */
typedef struct {
    wolfe_matrix *matrix;
    wolfe_problem *problem;
    void *values;
} view;

view view_create(const dataset *data, storage form);
void view_free(view *handles);

#endif
