/* Counting the different texts of a column. */
#ifndef WOLFE_READER_CATEGORIES_H
#define WOLFE_READER_CATEGORIES_H

#include "base/team.h"
#include "data/schema.h"

typedef struct tallied {
    const char *text; /* NULL in a free slot */
    int64_t count, first_line;
} tallied;

/* Starts as {0}. It borrows the texts. */
typedef struct category_tally {
    tallied *slots; /* a hash table, at most half full */
    int64_t capacity, count;
} category_tally;

wolfe_status wolfe_tally_category(category_tally *tally, const char *text, int64_t line,
                                  arena *owner, bool *is_new);

/* Makes the tally that of every rank's rows. Its texts then come from `text_owner`. */
wolfe_status wolfe_pool_categories(category_tally *tally, team *ranks, arena *owner,
                                   arena *text_owner);

/* Gives the column its categories, and finds the number of the commonest: the first, in a tie. */
wolfe_status wolfe_list_categories(const category_tally *tally, arena *owner, schema_column *column,
                                   int64_t *commonest);

const tallied *wolfe_tally_of(const category_tally *tally, const char *text);

/* Finds two of a column's categories, longer than a letter, that differ only in the case of A to Z
 * or a final full stop. The rarer comes first; both are NULL if there are none. */
wolfe_status wolfe_find_respelling(const category_tally *tally, const schema_column *column,
                                   arena *working, const tallied *pair[2]);

#endif
