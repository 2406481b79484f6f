/* The results of a run's jobs, as bytes: what ranks tell each other, and a checkpoint holds. */
#ifndef WOLFE_TRAIN_LEDGER_H
#define WOLFE_TRAIN_LEDGER_H

#include "base/team.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct job_record {
    const void *bytes; /* NULL if there is none */
    int64_t size;
    bool finished; /* so that nothing replaces it */
} job_record;

/* Starts as {.lock = PTHREAD_MUTEX_INITIALIZER, .run = ...}. Any thread may put and get. */
typedef struct ledger {
    arena memory;
    pthread_mutex_t lock;
    uint64_t run; /* a hash of the options and of what is being done */
    struct ledger_entry *entries;
    int64_t capacity;
    char *other_runs; /* records that a checkpoint had for other hashes, packed */
    int64_t other_bytes;

    /* With a checkpoint, the seconds between saves; otherwise infinity. Only the leader saves. */
    double interval;
    _Atomic double next_save;
    _Atomic bool has_news;
    wolfe_status (*save)(const void *context, const void *bytes, int64_t size);
    const void *save_context;
} ledger;

/* Copies the record. The bytes that wolfe_ledger_get gave for this job are then gone. */
wolfe_status wolfe_ledger_put(ledger *book, int64_t job, job_record result);

/* The book may be NULL. */
job_record wolfe_ledger_get(ledger *book, int64_t job);

/* The error for a record that cannot be this job's. */
wolfe_status wolfe_refuse_record(int64_t job);

/* Gives every rank the records that any has put since the last time. */
wolfe_status wolfe_ledger_pool(ledger *book, team *ranks);

/* Puts the records that an earlier `save` was given. */
wolfe_status wolfe_ledger_restore(ledger *book, const void *bytes, int64_t size);

bool wolfe_ledger_is_due(const ledger *book);

/* Saves any news, and starts the next interval. */
wolfe_status wolfe_ledger_save(ledger *book);

#endif
