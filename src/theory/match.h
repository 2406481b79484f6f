/* Finding the row of the data that each of a model's support vectors is. */
#ifndef WOLFE_THEORY_MATCH_H
#define WOLFE_THEORY_MATCH_H

#include "model/model.h"

/* Stores a different row for each support vector, or -1 where no row has its class and features.
 * A model that knows its rows has only those tried. `class_of` gives each row's class in it. */
wolfe_status wolfe_match_support(const wolfe_model *model, const wolfe_matrix *rows,
                                 const int32_t *class_of, int32_t *matched);

#endif
