/* Sharing jobs of unequal size among threads. */
#ifndef WOLFE_TRAIN_CREW_H
#define WOLFE_TRAIN_CREW_H

#include "train/ledger.h"
#include "train/monitor.h"

/* The resources that some part of a run may use. */
typedef struct crew {
    monitor *watch;
    int threads;
    bool on_caller; /* its first thread is the one that called the library */
    double cache_mb;
    double share; /* of the whole run's progress */
    team *ranks;  /* those that do each job together, on their shards; or NULL */

    /* A job's own crew has none of these. */
    ledger *book;
    team *dealers;       /* ranks that do different jobs: see dealer.h */
    double memory_bytes; /* this rank's share of its machine's */
} crew;

/* All that the options allow, with the monitor started. */
crew wolfe_crew_start(monitor *watch, const wolfe_options *options);

/* The same ranks, to do different jobs. */
static inline crew crew_apart(const crew *together) {
    crew apart = *together;
    apart.dealers = together->ranks;
    apart.ranks = NULL;
    return apart;
}

/* No two calls with the same `lane`, which is below the whole crew's thread count, overlap. */
typedef wolfe_status (*crew_job)(void *context, int64_t job, int lane, const crew *part);

typedef struct ranked_job {
    double effort;
    int64_t number;
} ranked_job;

/* Lists the jobs whose effort is above 0, largest first. NULL if memory runs out. */
ranked_job *wolfe_rank_jobs(int64_t count, const double *efforts, arena *owner, int64_t *pending);

/* Gives each job, from the largest, to the one of so many hands that has least so far. Those of no
 * effort go to hand 0. */
wolfe_status wolfe_spread_jobs(int64_t count, const double *efforts, int hands, int32_t *hand_of);

/* Runs those with effort, largest first. One that would outlast its share of the whole gets the
 * whole crew, as does each on shards; the rest go one to a thread. Gives the failure of the first
 * to start that fails. */
wolfe_status wolfe_crew_run(const crew *whole, int64_t count, const double *efforts, crew_job job,
                            void *context);

#endif
