/* The one parallel loop, and the only user of OpenMP. */
#include "base/parallel.h"

#include "base/arithmetic.h"
#include "base/platform.h"
#include "base/status.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#ifdef _OPENMP
#include <omp.h>
#endif

static const double NANOSECONDS_PER_THREAD = 2e4;

typedef struct loop {
    parallel_task task;
    void *context;
    void (*idle)(void *context);
    _Atomic int64_t next, end;
    _Atomic int busy;
    pthread_mutex_t lock; /* guards the failure */
    wolfe_status status;
    char message[MESSAGE_CAPACITY];
} loop;

static void record_failure(loop *shared, int64_t index, wolfe_status status) {
    pthread_mutex_lock(&shared->lock);
    if (index < shared->end) {
        shared->end = index;
        shared->status = status;
        (void)snprintf(shared->message, sizeof shared->message, "%s", wolfe_last_error());
    }
    pthread_mutex_unlock(&shared->lock);
}

static void work(loop *shared, int worker) {
    shared->busy++;
    for (int64_t index = shared->next++; index < shared->end; index = shared->next++) {
        const wolfe_status status = shared->task(shared->context, index, worker);
        if (status != WOLFE_OK)
            record_failure(shared, index, status);
    }
    shared->busy--;
    while (worker == 0 && shared->idle && shared->busy > 0) {
        shared->idle(shared->context);
        wolfe_nap();
    }
}

#ifdef _OPENMP

/* OpenMP spins at its barriers, so two of a team on one core lose a time slice at each. Linux puts
 * them there when the other cores look busy, as they do while a newly loaded OpenBLAS polls for
 * work. This moves a worker off the caller's core, and leaves it free to go anywhere. */
static void leave_core(int core, int threads) {
    if (omp_get_thread_num() != 0)
        wolfe_leave_core(core, threads);
}

/* OpenMP keeps a pool for each calling thread. */
static _Thread_local int largest_team;

/* A new worker cannot move until it has run. A team that outnumbers the cores sleeps at its
 * barriers, and so lets it run at once. */
static void start_pool(int threads) {
    const int core = wolfe_current_core();
#pragma omp parallel num_threads(threads + (threads == omp_get_num_procs()))
    leave_core(core, threads);
    largest_team = threads;
}

static void run_team(loop *shared, int threads) {
    if (threads > largest_team && !omp_in_parallel())
        start_pool(threads);
    const int core = wolfe_current_core();
#pragma omp parallel num_threads(threads)
    {
        leave_core(core, threads);
        work(shared, omp_get_thread_num());
    }
}

/* A forked child would wait for ever on pool threads that it did not inherit. */
static void release_pool(void) {
    largest_team = 0;
    omp_pause_resource_all(omp_pause_soft);
}

/* From the start, since the pool may be the host's, and the child the first to train. */
__attribute__((constructor)) static void release_pool_before_forks(void) {
    wolfe_around_forks(release_pool, NULL, NULL);
}

/* Where OpenMP binds its threads, the caller's affinity is only its own place. */
static int available_threads(void) {
    if (omp_in_parallel())
        return 1;
    const int cores =
        omp_get_proc_bind() == omp_proc_bind_false ? wolfe_allowed_cores() : omp_get_num_procs();
    const int64_t offered = smaller(omp_get_max_threads(), omp_get_thread_limit());
    return (int)minimum((double)smaller(cores, offered), ceil(wolfe_process_limits().cores));
}

bool wolfe_in_team(void) {
    return omp_in_parallel();
}

#else /* The caller does every item, divided as it would be for a team. */

static void run_team(loop *shared, int threads) {
    (void)threads;
    work(shared, 0);
}

static int available_threads(void) {
    return 1;
}

bool wolfe_in_team(void) {
    return false;
}

#endif

wolfe_status wolfe_parallel_for(int64_t count, int threads, parallel_task task, void *context) {
    return wolfe_parallel_for_watched(count, threads, task, NULL, context);
}

wolfe_status wolfe_parallel_for_watched(int64_t count, int threads, parallel_task task,
                                        void (*idle)(void *context), void *context) {
    if (threads <= 1 || count <= 1) {
        for (int64_t index = 0; index < count; index++)
            TRY(task(context, index, 0));
        return WOLFE_OK;
    }
    loop shared = {.task = task,
                   .context = context,
                   .idle = idle,
                   .end = count,
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    run_team(&shared, (int)smaller(threads, count));
    return shared.status == WOLFE_OK ? WOLFE_OK : FAIL(shared.status, "%s", shared.message);
}

int wolfe_thread_count(int64_t requested) {
    return requested > 0 ? (int)requested : available_threads();
}

int wolfe_threads_worth(double nanoseconds, int threads) {
    return (int)maximum(1, minimum(nanoseconds / NANOSECONDS_PER_THREAD, threads));
}
