/* Dealing a file's rows to ranks that each read all of it.
 *
 * A row goes by a hash of its text. So equal rows meet, and are merged as they would be in one
 * process; and no order of the file leaves a class, or the hard rows, to one rank. */
#ifndef WOLFE_IO_DEALING_H
#define WOLFE_IO_DEALING_H

#include "base/hash.h"
#include "base/team.h"
#include "io/list.h"

/* Starts as {.ranks = ..., .owner = ...}. With no team, it keeps every row and does nothing. */
typedef struct row_dealing {
    team *ranks;
    arena *owner;
    int64_t rows;    /* of all ranks, so far */
    uint64_t digest; /* of their text */
    list numbers;    /* of this rank's */
} row_dealing;

static inline wolfe_status deal_row(row_dealing *deal, const char *text, size_t length, bool *own) {
    *own = true;
    if (!deal->ranks)
        return WOLFE_OK;
    const uint64_t hash = hash_bytes(0, text, length);
    deal->digest = hash_word(deal->digest, hash);
    *own = hash % (uint64_t)team_size(deal->ranks) == (uint64_t)own_rank(deal->ranks);
    int64_t *number = EXTEND(deal->owner, &deal->numbers, int64_t, *own);
    if (number && *own)
        *number = deal->rows;
    deal->rows++;
    return number ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

/* The number in the file of one of this rank's rows. */
static inline int64_t dealt_number(const row_dealing *deal, int64_t row) {
    return deal->ranks ? ((const int64_t *)deal->numbers.items)[row] : row;
}

/* For the end of the file. */
static inline wolfe_status check_dealing(const row_dealing *deal, const char *name) {
    if (wolfe_team_agrees(deal->ranks, deal->digest))
        return WOLFE_OK;
    return FAIL(WOLFE_ERROR_DATA,
                "%s: the ranks read different rows; each must read the whole of one file", name);
}

#endif
