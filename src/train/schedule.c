/* Sharing machines among threads. A machine that would outlast its share of the whole gets all the
 * threads to itself; the rest go one to a thread, largest first. */
#include "train/schedule.h"

#include "base/arithmetic.h"
#include "base/clock.h"
#include "base/parallel.h"
#include "base/status.h"

#include <stdlib.h>

typedef struct job {
    int64_t machine, rows;
    double effort;
} job;

/* Each lane of a phase has a cache of its own, and takes jobs until none is left. */
typedef struct phase {
    const training_set *set;
    monitor *watch;
    machine *machines;
    solution *results;
    const job *jobs;
    double total_effort;
    int lanes, threads_per_lane;
    arena *lane_memory;
    _Atomic int64_t next, end;
    _Atomic int busy_lanes;
} phase;

typedef struct job_progress {
    monitor *watch;
    double share, done;
    bool on_caller;
} job_progress;

static int compare_jobs(const void *a, const void *b) {
    const job *x = a, *y = b;
    return x->rows != y->rows ? (x->rows < y->rows) - (x->rows > y->rows)
                              : (x->machine > y->machine) - (x->machine < y->machine);
}

static wolfe_status report(void *context, double done) {
    job_progress *progress = context;
    wolfe_monitor_advance(progress->watch, progress->share * (done - progress->done));
    progress->done = done;
    return wolfe_monitor_poll(progress->watch, progress->on_caller);
}

static wolfe_status run_job(phase *shared, const job *next, kernel_cache *kernel, int64_t lane,
                            bool on_caller) {
    const wolfe_options *options = &shared->set->options;
    job_progress progress = {shared->watch, next->effort / shared->total_effort, 0, on_caller};
    const solver_settings settings = {
        options->tolerance,
        options->max_iterations > 0 ? options->max_iterations : 100000000 + 1000 * next->rows,
        options->shrinking != 0, .poll = report, .poll_context = &progress};
    TRY(wolfe_train_pair(shared->set, kernel, &settings, &shared->lane_memory[lane],
                         &shared->machines[next->machine], &shared->results[next->machine]));
    wolfe_monitor_advance(shared->watch, progress.share * (1 - progress.done));
    return WOLFE_OK;
}

static wolfe_status run_lane(void *context, int64_t lane, int worker) {
    phase *shared = context;
    const training_set *set = shared->set;
    const int64_t budget = (int64_t)(set->options.cache_mb * (1 << 20)) / shared->lanes;
    kernel_cache kernel;
    shared->busy_lanes++;
    wolfe_status status = wolfe_cache_open(&kernel, &set->coordinates.map, &set->placed, budget,
                                           shared->threads_per_lane);
    for (int64_t k = shared->next++; k < shared->end && status == WOLFE_OK; k = shared->next++)
        status = run_job(shared, &shared->jobs[k], &kernel, lane, worker == 0);
    if (status != WOLFE_OK)
        shared->end = 0;
    wolfe_cache_close(&kernel);
    shared->busy_lanes--;
    /* Only the calling thread may run the callback, so it stays to do that for the others. */
    while (status == WOLFE_OK && worker == 0 && set->options.progress && shared->busy_lanes > 0) {
        wolfe_monitor_poll(shared->watch, true);
        wolfe_nap();
    }
    return status;
}

static wolfe_status run_phase(phase *shared, int64_t first, int64_t end, int lanes,
                              int threads_per_lane) {
    shared->next = first;
    shared->end = end;
    shared->lanes = (int)smaller(lanes, end - first);
    shared->threads_per_lane = threads_per_lane;
    return wolfe_parallel_for(shared->lanes, shared->lanes, run_lane, shared);
}

wolfe_status wolfe_train_machines(const training_set *set, monitor *watch, wolfe_model *model,
                                  solution *results) {
    const int64_t count = model->machine_count;
    arena memory = {0};
    job *jobs = NEW(&memory, job, count);
    phase shared = {set,     watch, model->machines,
                    results, jobs,  .lane_memory = NEW_ZEROS(&memory, arena, set->threads)};
    if (memory.failed) {
        wolfe_arena_release(&memory);
        return WOLFE_ERROR_MEMORY;
    }
    for (int64_t m = 0; m < count; m++) {
        const int64_t negatives = distinct_in_class(&set->distinct, model->machines[m].negative);
        const int64_t positives = distinct_in_class(&set->distinct, model->machines[m].positive);
        jobs[m] = (job){m, negatives + positives, square((double)(negatives + positives))};
        shared.total_effort += jobs[m].effort;
    }
    qsort(jobs, (size_t)count, sizeof *jobs, compare_jobs);

    int64_t large = 0;
    while (large < count && jobs[large].effort * set->threads > 0.6 * shared.total_effort)
        large++;
    wolfe_status status = run_phase(&shared, 0, large, 1, set->threads);
    if (status == WOLFE_OK)
        status = run_phase(&shared, large, count, set->threads, 1);
    for (int lane = 0; lane < set->threads; lane++)
        wolfe_arena_absorb(&model->memory, &shared.lane_memory[lane]);
    wolfe_arena_release(&memory);
    return status;
}
