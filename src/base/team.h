/* The ranks that work on one call. A NULL team is one process alone, for which each of these is the
 * identity, so that the same code serves both.
 *
 * Every rank makes the same calls in the same order; so whatever decides on a call must be a value
 * that all hold. Each call starts with a swap of notes of one fixed size, which is how a rank that
 * has failed meets the others wherever they are: it returns to wolfe_team_settle, and its note then
 * fails their call. From there on nothing is sent: calls with a status give the failure, and the
 * rest give figures from this rank alone, until it too has returned to wolfe_team_settle. */
#ifndef WOLFE_BASE_TEAM_H
#define WOLFE_BASE_TEAM_H

#include "base/memory.h"
#include "base/status.h"
#include "base/transport.h"

enum { NOTE_VALUES = 7 };

typedef struct rank_note {
    int32_t step; /* names the call, to catch ranks that have parted ways */
    int32_t status;
    double values[NOTE_VALUES];
} rank_note;

/* Starts as {.wire = ...}. */
typedef struct team {
    const transport *wire;
    wolfe_status failure;
    char message[MESSAGE_CAPACITY];
    rank_note posted, notes[MOST_RANKS];
    int64_t starts[MOST_RANKS + 1];
} team;

static inline int own_rank(const team *ranks) {
    return ranks ? ranks->wire->rank : LEADER;
}

static inline int team_size(const team *ranks) {
    return ranks ? ranks->wire->size : 1;
}

static inline bool is_leader(const team *ranks) {
    return own_rank(ranks) == LEADER;
}

/* Gives every rank one error if any has one, with its message, or else the highest status. */
wolfe_status wolfe_team_settle(team *ranks, wolfe_status status);

static inline bool team_has_failed(const team *ranks) {
    return ranks && ranks->failure != WOLFE_OK;
}

/* Lets the ranks go on after an error that all have just settled. */
static inline void team_recover(team *ranks) {
    if (ranks)
        ranks->failure = WOLFE_OK;
}

/* ---- A few numbers --------------------------------------------------------------------------- */

/* Swaps up to NOTE_VALUES. Until the next call, heard_from() gives each rank's. */
void wolfe_team_swap(team *ranks, const double *values, int count);

static inline const double *heard_from(const team *ranks, int rank, const double *own) {
    return ranks ? ranks->notes[rank].values : own;
}

static inline double value_on_rank(team *ranks, int rank, double value) {
    wolfe_team_swap(ranks, &value, 1);
    return *heard_from(ranks, rank, &value);
}

/* For a value that hangs on a clock, or that each rank's processor may round differently. */
static inline double leaders_value(team *ranks, double value) {
    return value_on_rank(ranks, LEADER, value);
}

/* A swap without waiting. No other call may be made until wolfe_team_swapped has said yes. */
void wolfe_team_start_swap(team *ranks, const double *values, int count);
bool wolfe_team_swapped(team *ranks);

/* ---- Reductions ------------------------------------------------------------------------------ */

/* Reduces values[0], values[stride] ... over the ranks, each of which gets the same bits. */
void wolfe_team_reduce(team *ranks, reduction how, double *values, int64_t count, int64_t stride);

/* The stride from a member of one struct of doubles to the same in the next. */
#define STRIDE_OF(type) ((int64_t)(sizeof(type) / sizeof(double)))

static inline double team_sum(team *ranks, double value) {
    if (ranks)
        wolfe_team_reduce(ranks, REDUCE_SUM, &value, 1, 1);
    return value;
}

static inline double team_maximum(team *ranks, double value) {
    if (ranks)
        wolfe_team_reduce(ranks, REDUCE_GREATEST, &value, 1, 1);
    return value;
}

static inline double team_minimum(team *ranks, double value) {
    if (ranks)
        wolfe_team_reduce(ranks, REDUCE_LEAST, &value, 1, 1);
    return value;
}

static inline int64_t team_count(team *ranks, int64_t count) {
    return ranks ? (int64_t)team_sum(ranks, (double)count) : count;
}

static inline bool team_any(team *ranks, bool flag) {
    return team_count(ranks, flag) > 0;
}

/* Whether to go on: the highest of the ranks' answers, and a stop if the team has failed. */
static inline wolfe_status team_verdict(team *ranks, wolfe_status own) {
    const wolfe_status highest = (wolfe_status)team_maximum(ranks, own);
    return team_has_failed(ranks) ? WOLFE_CANCELLED : highest;
}

/* The sum of the earlier ranks' counts. */
int64_t wolfe_team_count_before(team *ranks, int64_t count);

/* The sum modulo 2^64. */
uint64_t wolfe_team_add_bits(team *ranks, uint64_t bits);

/* Whether all have the same bits. */
bool wolfe_team_agrees(team *ranks, uint64_t bits);

/* ---- Arrays ---------------------------------------------------------------------------------- */

/* Items of every rank, in order of rank. */
typedef struct gathered {
    void *items; /* NULL on a rank that was not to get them; alone, the caller's own array */
    int64_t count, first_own;
} gathered;

/* Gathers to one rank or to EVERY_RANK, into `space` or, if that is NULL, a new block. */
wolfe_status wolfe_team_gather(team *ranks, const void *items, int64_t count, size_t size, int to,
                               arena *owner, scratch *space, gathered *all);

/* Every rank gives the same count. */
void wolfe_team_broadcast(team *ranks, void *bytes, int64_t count, int from);

#endif
