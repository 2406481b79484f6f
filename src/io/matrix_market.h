/* Matrix Market text: writing a set of matrices, and reading a vector. */
#ifndef WOLFE_IO_MATRIX_MARKET_H
#define WOLFE_IO_MATRIX_MARKET_H

#include "data/matrix.h"

/* Writes each matrix under its name, in a folder that is made if need be. No file is replaced until
 * all have been written. */
wolfe_status wolfe_write_matrices(const char *folder, const char *const *names,
                                  const wolfe_matrix *matrices, int count);

/* Reads exactly `count` finite numbers, one a line, after an optional header for an array. */
wolfe_status wolfe_read_vector(const char *path, double *values, int64_t count);

#endif
