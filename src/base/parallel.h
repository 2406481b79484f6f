/* The one parallel loop, and the only user of OpenMP. */
#ifndef WOLFE_BASE_PARALLEL_H
#define WOLFE_BASE_PARALLEL_H

#include <stdbool.h>
#include <stdint.h>
#include <wolfe/svm.h>

/* Does item `index`. No two calls with the same `worker` overlap, and worker 0 is the caller. */
typedef wolfe_status (*parallel_task)(void *context, int64_t index, int worker);

/* Runs the task for 0 <= index < count, handed out in order to at most `threads` workers. After a
 * failure later items are skipped, and the caller gets the earliest failure and its message. */
wolfe_status wolfe_parallel_for(int64_t count, int threads, parallel_task task, void *context);

/* The same, but once no item is left for it, the caller runs `idle` until the others are done. */
wolfe_status wolfe_parallel_for_watched(int64_t count, int threads, parallel_task task,
                                        void (*idle)(void *context), void *context);

/* The threads to use when `requested` were asked for; 0 asks for all that are available. */
int wolfe_thread_count(int64_t requested);

/* How many of `threads` can earn their start-up on this many nanoseconds of work. */
int wolfe_threads_worth(double nanoseconds, int threads);

/* Whether this thread is one of a team of several. */
bool wolfe_in_team(void);

#endif
