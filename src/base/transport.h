/* How bytes get from rank to rank: all that the library needs of MPI. */
#ifndef WOLFE_BASE_TRANSPORT_H
#define WOLFE_BASE_TRANSPORT_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_RANKS = 1024, LEADER = 0, EVERY_RANK = -1 };

typedef enum reduction { REDUCE_SUM, REDUCE_LEAST, REDUCE_GREATEST } reduction;

/* Every rank makes the same calls in the same order. Each returns whether it worked. */
typedef struct transport {
    int rank, size;
    void *context;

    /* Gives every rank the few `bytes` of each, in order of rank. */
    bool (*swap)(void *context, const void *own, void *all, int bytes);
    /* The same without waiting. No other call is made until `test` has set `ended`. */
    bool (*start_swap)(void *context, const void *own, void *all, int bytes);
    bool (*test)(void *context, bool *ended);

    /* Puts rank r's bytes at all[starts[r]] up to the next start, on rank `to` or EVERY_RANK. */
    bool (*gather)(void *context, const void *own, const int64_t *starts, void *all, int to);
    bool (*broadcast)(void *context, void *bytes, int64_t count, int from);
    /* Leaves the same bits on every rank. */
    bool (*reduce)(void *context, reduction how, double *values, int count);
} transport;

#endif
