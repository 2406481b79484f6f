/* Tests that every rank runs. Each makes all the data from a seed, and passes on its own part. */
#ifndef WOLFE_TESTS_RANKS_H
#define WOLFE_TESTS_RANKS_H

#include "library/forms.h"

#include <wolfe/mpi.h>

#define WORLD MPI_COMM_WORLD

int this_rank(void);
int rank_count(void);

static inline bool is_last_rank(void) {
    return this_rank() == rank_count() - 1;
}

/* How consecutive rows are divided among the ranks. */
typedef enum {
    EVENLY,
    NONE_FIRST, /* the leader has no rows */
    LOPSIDED,   /* the leader has most, and the last rank one */
    DIVISION_COUNT
} division;

typedef struct {
    int64_t first; /* the number of its first row in the whole */
    dataset rows;
    view handles;
} own_part;

own_part part_of(const dataset *data, division cut, storage form);
void part_free(own_part *part);

/* Every rank gets the model. */
wolfe_status try_together(const dataset *data, division cut, storage form,
                          const wolfe_options *options, wolfe_model **model);
wolfe_model *train_together(const dataset *data, division cut, storage form,
                            const wolfe_options *options);

void assert_same_on_all(const void *bytes, int64_t size);
void assert_same_model_on_all(const wolfe_model *model);

/* Every rank has this status, and one message with these words. */
void assert_all_fail(wolfe_status actual, wolfe_status expected, const char *words);

/* Gives the exit code. A failed assertion ends the whole job, as the others would wait for it. */
int run_on_ranks(const struct CMUnitTest *tests, int64_t count);

#endif
