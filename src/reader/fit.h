/* Fitting a schema to all the rows of a training table. */
#ifndef WOLFE_READER_FIT_H
#define WOLFE_READER_FIT_H

#include "reader/encode.h"

/* Sets the table's schema and columns. The settings' roles must have been applied. */
wolfe_status wolfe_fit_schema(table *file, const row_place *rows, int64_t count,
                              const bool *as_text);

#endif
