/* Sharing jobs of unequal size among threads. */
#include "train/crew.h"

#include "base/arithmetic.h"
#include "base/memory.h"
#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

typedef struct phase {
    const crew *whole;
    crew_job job;
    void *context;
    double total_effort;
    const ranked_job *jobs;
    int lanes;
} phase;

crew wolfe_crew_start(monitor *watch, const wolfe_options *options) {
    wolfe_monitor_start(watch, options);
    return (crew){watch, wolfe_thread_count(options->threads), true, options->cache_mb, .share = 1};
}

static int compare_jobs(const void *a, const void *b) {
    const ranked_job *x = a, *y = b;
    return x->effort != y->effort ? (x->effort < y->effort) - (x->effort > y->effort)
                                  : (x->number > y->number) - (x->number < y->number);
}

ranked_job *wolfe_rank_jobs(int64_t count, const double *efforts, arena *owner, int64_t *pending) {
    ranked_job *jobs = NEW(owner, ranked_job, count);
    *pending = 0;
    for (int64_t k = 0; jobs && k < count; k++)
        if (efforts[k] > 0)
            jobs[(*pending)++] = (ranked_job){efforts[k], k};
    if (jobs)
        qsort(jobs, (size_t)*pending, sizeof *jobs, compare_jobs);
    return jobs;
}

wolfe_status wolfe_spread_jobs(int64_t count, const double *efforts, int hands, int32_t *hand_of) {
    arena memory = {0};
    int64_t pending = 0;
    const ranked_job *jobs = wolfe_rank_jobs(count, efforts, &memory, &pending);
    double loads[2 * MOST_RANKS] = {0};
    memset(hand_of, 0, (size_t)count * sizeof *hand_of);
    for (int64_t k = 0; k < pending; k++) {
        int lightest = hands - 1; /* as the first, if it is the leader, has other duties */
        for (int hand = lightest - 1; hand >= 0; hand--)
            lightest = loads[hand] < loads[lightest] ? hand : lightest;
        loads[lightest] += jobs[k].effort;
        hand_of[jobs[k].number] = lightest;
    }
    wolfe_arena_release(&memory);
    return jobs ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

static wolfe_status run_job(void *context, int64_t index, int lane) {
    const phase *shared = context;
    const crew *whole = shared->whole;
    const crew part = {whole->watch,
                       shared->lanes == 1 ? whole->threads : 1,
                       whole->on_caller && lane == 0,
                       whole->cache_mb / shared->lanes,
                       whole->share * shared->jobs[index].effort / shared->total_effort,
                       .ranks = whole->ranks};
    return shared->job(shared->context, shared->jobs[index].number, lane, &part);
}

/* Only the calling thread may run the callback, so it stays to do that for the others. */
static void keep_watch(void *context) {
    const crew *whole = ((const phase *)context)->whole;
    wolfe_monitor_poll(whole->watch, whole->on_caller);
}

wolfe_status wolfe_crew_run(const crew *whole, int64_t count, const double *efforts, crew_job job,
                            void *context) {
    arena memory = {0};
    const ranked_job *jobs = wolfe_rank_jobs(count, efforts, &memory, &count);
    if (!jobs)
        return WOLFE_ERROR_MEMORY;
    phase shared = {whole, job, context, 0, jobs, 1};
    for (int64_t k = 0; k < count; k++)
        shared.total_effort += jobs[k].effort;

    keep_watch(&shared); /* now, since the other threads may take every job */
    int64_t large = whole->ranks ? count : 0;
    while (large < count && jobs[large].effort * whole->threads > 0.6 * shared.total_effort)
        large++;
    wolfe_status status = wolfe_parallel_for(large, 1, run_job, &shared);
    shared.jobs += large;
    shared.lanes = (int)smaller(whole->threads, count - large);
    const bool watched =
        whole->watch->options->progress || (whole->on_caller && whole->watch->duty.run);
    if (status == WOLFE_OK)
        status = wolfe_parallel_for_watched(count - large, shared.lanes, run_job,
                                            watched ? keep_watch : NULL, &shared);
    wolfe_arena_release(&memory);
    return status;
}
