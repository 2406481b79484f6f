/* Counting the different texts of a column. */
#ifndef WOLFE_READER_CATEGORIES_H
#define WOLFE_READER_CATEGORIES_H

#include "data/schema.h"

/* Starts as {0}. It borrows the texts. */
typedef struct category_tally {
    struct tallied *slots; /* a hash table, at most half full */
    int64_t capacity, count;
} category_tally;

wolfe_status wolfe_tally_category(category_tally *tally, const char *text, arena *owner,
                                  bool *is_new);

/* Gives the column its categories, and finds the number of the commonest: the first, in a tie. */
wolfe_status wolfe_list_categories(const category_tally *tally, arena *owner, schema_column *column,
                                   int64_t *commonest);

#endif
