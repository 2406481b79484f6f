/* What the library asks of the operating system, apart from POSIX threads and files. */
#ifndef WOLFE_BASE_PLATFORM_H
#define WOLFE_BASE_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

/* A clock that never runs backwards. */
double wolfe_seconds(void);

/* Gives up the processor for a tenth of a millisecond or so. */
void wolfe_nap(void);

/* The core that this thread is on, or -1. */
int wolfe_current_core(void);

/* How many cores this thread's affinity allows now. */
int wolfe_allowed_cores(void);

/* Equal for processes on one machine; and for threads that may use the same cores. */
uint32_t wolfe_host_hash(void);
uint32_t wolfe_affinity_hash(void);

/* Moves this thread off `core` if it is there and may use `least_cores`. Its affinity ends as it
 * began. */
void wolfe_leave_core(int core, int least_cores);

/* What the machine and the process's control groups allow, or infinity. A CPU quota may be a
 * fraction of a core. They are read once. */
typedef struct process_limits {
    double cores, bytes;
} process_limits;

process_limits wolfe_process_limits(void);

/* Whether the process has a limit on its address space or its data, as `ulimit -v` sets. */
bool wolfe_mappings_are_limited(void);

/* A hint for a large block that is about to be filled. */
void wolfe_prefer_huge_pages(char *memory, int64_t bytes);

/* Runs these, any of which may be NULL, around every later fork. */
void wolfe_around_forks(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));

#endif
