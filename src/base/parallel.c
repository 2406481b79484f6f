/* The one parallel loop, and the only user of OpenMP. */
#include "base/parallel.h"

#include "base/arithmetic.h"
#include "base/clock.h"
#include "base/status.h"

#include <omp.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>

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

/* OpenMP spins at its barriers, so two of a team on one core lose a time slice at each. Linux puts
 * them there when the other cores look busy, as they do while a newly loaded OpenBLAS polls for
 * work. This moves a worker off the caller's core, and leaves it free to go anywhere. */
static void leave_core(int core, int threads) {
    cpu_set_t allowed, others;
    if (omp_get_thread_num() == 0 || core < 0 || sched_getcpu() != core ||
        sched_getaffinity(0, sizeof allowed, &allowed) != 0 || CPU_COUNT(&allowed) < threads)
        return;
    others = allowed;
    CPU_CLR(core, &others);
    if (sched_setaffinity(0, sizeof others, &others) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
}

/* OpenMP keeps a pool for each calling thread. */
static _Thread_local int largest_team;

/* A new worker cannot move until it has run. A team that outnumbers the cores sleeps at its
 * barriers, and so lets it run at once. */
static void start_pool(int threads) {
    const int core = sched_getcpu();
#pragma omp parallel num_threads(threads + (threads == omp_get_num_procs()))
    leave_core(core, threads);
    largest_team = threads;
}

/* A forked child would wait for ever on pool threads that it did not inherit. */
static void release_pool(void) {
    largest_team = 0;
    omp_pause_resource_all(omp_pause_soft);
}

static void release_pool_before_forks(void) {
    pthread_atfork(release_pool, NULL, NULL);
}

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
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, release_pool_before_forks);

    loop shared = {.task = task,
                   .context = context,
                   .idle = idle,
                   .end = count,
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    threads = (int)smaller(threads, count);
    if (threads > largest_team)
        start_pool(threads);
    const int core = sched_getcpu();
#pragma omp parallel num_threads(threads)
    {
        leave_core(core, threads);
        work(&shared, omp_get_thread_num());
    }
    return shared.status == WOLFE_OK ? WOLFE_OK : FAIL(shared.status, "%s", shared.message);
}

int wolfe_thread_count(int64_t requested) {
    if (requested > 0)
        return (int)requested;
    return omp_in_parallel() ? 1 : omp_get_max_threads();
}

int wolfe_threads_worth(double nanoseconds, int threads) {
    return (int)maximum(1, minimum(nanoseconds / NANOSECONDS_PER_THREAD, threads));
}

bool wolfe_in_team(void) {
    return omp_in_parallel();
}
