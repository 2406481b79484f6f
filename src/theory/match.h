/* Finding the row of the data that each of a model's support vectors is. */
#ifndef WOLFE_THEORY_MATCH_H
#define WOLFE_THEORY_MATCH_H

#include "model/model.h"

typedef struct matches {
    int32_t *row; /* by support vector: each a different one, or -1 if none is left for it */
    /* By row, after a search: a number shared by the rows that equal the same support vector, or -1
     * for those that equal none. */
    int32_t *twin;
} matches;

/* A row must have a support vector's features and its class in the model, which `class_of` gives.
 */

/* Tries only the rows that the model names, if it names any; otherwise it searches. */
wolfe_status wolfe_match_support(const wolfe_model *model, const wolfe_matrix *rows,
                                 const int32_t *class_of, arena *owner, matches *found);

/* Tries every row: of any class if `class_of` is NULL, and to 8 digits for a model from LIBSVM's
 * format. */
wolfe_status wolfe_search_support(const wolfe_model *model, const wolfe_matrix *rows,
                                  const int32_t *class_of, arena *owner, matches *found);

#endif
